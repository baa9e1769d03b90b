mod cases;
mod duels;
mod foes;
mod kills;
mod outlasting;
