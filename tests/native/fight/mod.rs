mod cases;
mod duels;
mod foes;
mod forecasts;
mod kills;
mod outlasting;
