//! Tiling to text. Each notation is one file; all of them stream, in memory that follows a board's side.

mod field;
mod grid;
mod letters;
mod list;
mod numbers;
mod pen;
mod renderer;
mod sink;
mod window;

pub(crate) use renderer::Renderer;
pub(crate) use sink::Sink;
pub(crate) use window::Window;
