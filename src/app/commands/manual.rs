//! Shell completions and the man page, both made from the command line's own definition.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use super::arguments::Arguments;
use crate::app::files::standard_output;
use crate::format::presets;

/// Lets `-f` complete to the presets. Parsing keeps its own check, which suggests the nearest name.
fn with_preset_names(command: clap::Command) -> clap::Command {
    let names = || PossibleValuesParser::new(presets().into_iter().map(|preset| preset.name));
    command
        .mut_args(
            |argument| if argument.get_id() == "format" { argument.value_parser(names()) } else { argument },
        )
        .mut_subcommands(with_preset_names)
}

pub(crate) fn completions(shell: Shell) -> Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_preset_names(Arguments::command()), "tromino", &mut script);
    Ok(standard_output().write_all(&script)?)
}

pub(crate) fn man_page() -> Result<()> {
    Ok(clap_mangen::Man::new(with_preset_names(Arguments::command())).render(&mut standard_output())?)
}
