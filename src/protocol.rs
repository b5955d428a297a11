//! The protocols of judge systems: the arguments that each passes to a checker, and the answer that
//! it expects.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::i18n::counted;
use crate::io::escape_path;
use crate::verify::{Report, Verdict};

/// The longest message in bytes, including its line end. Judges' pages show little text, though
/// testlib itself allows 32,000 bytes.
const LONGEST_LINE: usize = 256;
/// The exit code for bad usage, a bad file or a bad input. A judge system blames the jury for it.
pub(crate) const CALLERS_FAULT: u8 = 3;
/// The last argument with which testlib's callers ask for the report as XML.
pub(crate) const APPES: [&str; 2] = ["-appes", "-APPES"];

/// A judge system's calling convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, strum::IntoStaticStr)]
pub enum Protocol {
    /// INPUT OUTPUT, and optionally ANSWER, REPORT and -appes
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR, with the output on standard input
    Kattis,
    /// INPUT ANSWER OUTPUT
    Cms,
    /// INPUT ANSWER OUTPUT
    Hustoj,
    /// INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE
    Lemon,
}

/// A judge system's request. It leaves out the jury's answer, which is never opened.
#[derive(Debug)]
pub(crate) struct Call {
    /// The file with the cases.
    pub input: PathBuf,
    /// The contestant's output; `-` is standard input.
    pub output: PathBuf,
    protocol: Protocol,
    message_file: Option<PathBuf>,
    /// Whether the message file is XML, as testlib's `-appes` asks.
    as_xml: bool,
    /// The full score, and the file that the score is written to.
    score: Option<(u32, PathBuf)>,
}

/// What to write and how to exit.
#[derive(Debug, Default)]
pub(crate) struct Answer {
    /// The exit code.
    pub code: u8,
    /// The text for standard output.
    pub output: String,
    /// The text for standard error.
    pub error: String,
    /// The files to write, with their contents.
    pub files: Vec<(PathBuf, String)>,
}

impl Verdict {
    /// Returns the exit code of `verify` for this verdict, which is the same as testlib's.
    pub(crate) fn exit_code(self) -> u8 {
        match self {
            Self::Accepted => 0,
            Self::WrongAnswer => 1,
            Self::Unreadable => 2,
        }
    }
}

impl Protocol {
    /// Reads the system's arguments, or says what they should be.
    pub(crate) fn call(self, arguments: &[PathBuf]) -> Result<Call, String> {
        let call = |input: &Path, output: &Path| Call {
            input: input.into(),
            output: output.into(),
            protocol: self,
            message_file: None,
            as_xml: false,
            score: None,
        };
        Ok(match (self, arguments) {
            (Self::Testlib, [input, output] | [input, output, _]) => call(input, output),
            (Self::Testlib, [input, output, _, report]) => Call {
                message_file: Some(report.clone()),
                ..call(input, output)
            },
            (Self::Testlib, [input, output, _, report, flag])
                if APPES.iter().any(|own| flag.as_os_str() == *own) =>
            {
                Call {
                    message_file: Some(report.clone()),
                    as_xml: true,
                    ..call(input, output)
                }
            }
            // A problem's own validator flags may follow.
            (Self::Kattis, [input, _, feedback, ..]) => Call {
                message_file: Some(feedback.join("judgemessage.txt")),
                ..call(input, Path::new("-"))
            },
            (Self::Cms | Self::Hustoj, [input, _, output]) => call(input, output),
            (Self::Lemon, [input, output, _, full_score, score_file, message_file]) => {
                let full = full_score.to_str().and_then(|score| score.parse().ok());
                let full = full.ok_or_else(|| {
                    format!(
                        "the full score is {}, but must be a whole number",
                        escape_path(full_score)
                    )
                })?;
                Call {
                    score: Some((full, score_file.clone())),
                    message_file: Some(message_file.clone()),
                    ..call(input, output)
                }
            }
            _ => {
                let value = self.to_possible_value().expect("no protocol is hidden");
                let wanted = value
                    .get_help()
                    .map(ToString::to_string)
                    .unwrap_or_default();
                return Err(format!(
                    "--protocol {} takes {wanted}, but got {}",
                    value.get_name(),
                    counted(arguments.len() as u64, "argument")
                ));
            }
        })
    }

    /// Returns the answer for a call that got no verdict. Every system takes its exit code as the
    /// jury's fault, or at least does not accept the output.
    pub(crate) fn failure(message: &str) -> Answer {
        Answer {
            code: CALLERS_FAULT,
            error: line(&format!("FAIL {message}")),
            ..Answer::default()
        }
    }
}

impl Call {
    /// Whether the contestant's program may still be writing to standard input.
    pub fn must_drain(&self) -> bool {
        self.protocol == Protocol::Kattis
    }

    /// Returns the answer for a call that got no verdict. With `-appes`, the failure also goes into
    /// the XML file.
    pub fn failure(&self, message: &str) -> Answer {
        let mut answer = Protocol::failure(message);
        if self.as_xml
            && let Some(file) = &self.message_file
        {
            answer.files.push((file.clone(), xml("fail", message)));
        }
        answer
    }

    /// Translates a report into the exit code, text and files that the system expects.
    pub fn answer(&self, report: &Report) -> Answer {
        let accepted = report.verdict == Verdict::Accepted;
        let (opening, outcome) = match report.verdict {
            Verdict::Accepted => ("ok", "accepted"),
            Verdict::WrongAnswer => ("wrong answer", "wrong-answer"),
            Verdict::Unreadable => ("wrong output format", "presentation-error"),
        };
        let message = line(&format!("{opening} {}", report.in_one_line()));
        let mut answer = Answer::default();
        match self.protocol {
            Protocol::Testlib | Protocol::Hustoj => {
                answer.code = report.verdict.exit_code();
                answer.error = message.clone();
            }
            Protocol::Kattis => answer.code = if accepted { 42 } else { 43 },
            Protocol::Cms => {
                answer.output = if accepted { "1.0\n" } else { "0.0\n" }.into();
                answer.error = message.clone();
            }
            Protocol::Lemon => {}
        }
        let message = match self.protocol {
            Protocol::Kattis => report.to_string().lines().map(line).collect(),
            _ if self.as_xml => xml(outcome, &report.in_one_line()),
            _ => message,
        };
        if let Some((full, file)) = &self.score {
            let score = if accepted { *full } else { 0 };
            answer.files.push((file.clone(), format!("{score}\n")));
        }
        if let Some(file) = &self.message_file {
            answer.files.push((file.clone(), message));
        }
        answer
    }
}

fn xml(outcome: &str, message: &str) -> String {
    let message = line(message);
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \
         \"{outcome}\">{}</result>\n",
        message.trim_end()
    )
}

/// Turns a message into one short line of ASCII. It escapes anything that a judge's web page could
/// take for markup or a format string.
fn line(message: &str) -> String {
    let mut line = String::new();
    for character in message.chars() {
        match character {
            '<' | '>' | '&' | '%' => line.extend(character.escape_unicode()),
            ' '..='~' => line.push(character),
            '×' => line.push('x'),
            _ => line.extend(character.escape_unicode()),
        }
    }
    if line.len() >= LONGEST_LINE {
        line.replace_range(LONGEST_LINE - 4.., "...");
    }
    line + "\n"
}
