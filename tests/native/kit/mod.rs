mod commands;
mod cost;
mod game_check;
mod pasting;
