//! Shell completions and the man page, both made from the command line's own definition.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;

use super::tromino::Arguments;
use super::verify::arguments::VerifyArguments;
use crate::files::standard_output;
use crate::format::presets;

/// Makes `-f` complete to the presets' names. The real parser does not use this list, because its
/// own check suggests the nearest name.
fn with_preset_names(command: clap::Command) -> clap::Command {
    let names = || PossibleValuesParser::new(presets().into_iter().map(|preset| preset.name));
    command
        .mut_args(|argument| {
            if argument.get_id() == "format" {
                argument.value_parser(names())
            } else {
                argument
            }
        })
        .mut_subcommands(with_preset_names)
}

pub(crate) fn completions(shell: Shell) -> Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut with_preset_names(Arguments::command()),
        "tromino",
        &mut script,
    );
    Ok(standard_output().write_all(&script)?)
}

/// Prints one man page, with a section for each command that has options of its own, and one for
/// `verify`.
pub(crate) fn man_page() -> Result<()> {
    let tromino = with_preset_names(Arguments::command());
    let mut page = Vec::new();
    Man::new(tromino.clone()).render(&mut page)?;
    let commands = tromino
        .get_subcommands()
        .filter(|command| command.get_opts().next().is_some());
    let commands =
        commands.map(|command| (format!("tromino {}", command.get_name()), command.clone()));
    for (name, command) in commands.chain([("verify".into(), VerifyArguments::command())]) {
        writeln!(
            page,
            ".SH \"{}\"\n{}",
            name.to_uppercase(),
            section(command.bin_name(name))?
        )?;
    }
    Ok(standard_output().write_all(&page)?)
}

/// Renders a command's own page with its headings one level down. The format's flags are left out,
/// since all commands share them.
fn section(command: clap::Command) -> Result<String> {
    let is_shared = |argument: &clap::Arg| argument.get_help_heading() == Some("Format");
    let man = Man::new(command.mut_args(|argument| {
        if is_shared(&argument) {
            argument.hide(true)
        } else {
            argument
        }
    }));
    let mut text = Vec::new();
    for render in [
        Man::render_description_section,
        Man::render_synopsis_section,
        Man::render_options_section,
        Man::render_extra_section,
    ] {
        render(&man, &mut text)?;
    }
    Ok(String::from_utf8(text)?.replace(".SH ", ".SS "))
}
