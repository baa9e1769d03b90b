mod commands;
mod pasting;
