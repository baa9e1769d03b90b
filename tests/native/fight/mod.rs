mod cases;
mod duels;
mod kills;
mod outlasting;
