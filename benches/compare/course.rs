//! Measures the cost of unpacking a download and writing its report, as a share of the whole run.

use std::fs;
use std::io::{Cursor, Write};

use anyhow::{Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::lab::{Lab, heading};

const STUDENTS: usize = 300;
/// A right program. It is in C, which is the quickest to grade and so makes that share the largest.
const RIGHT: &str = include_str!("../../examples/class/textbook.c");

fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(vec![]));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn download_of_300(lab: &Lab) -> Result<()> {
    // Each student hands in a PDF. It is random bytes, since a real one does not compress either.
    lab.run("head -c 200000 /dev/urandom > report.pdf")?;
    let report = (
        "work/report.pdf".to_owned(),
        fs::read(lab.path("report.pdf"))?,
    );
    let mut download = vec![];
    let mut sheet = String::from("Student,ID,Tromino\n");
    // Every other program has two labels for all its tiles, and gets a picture.
    let programs = [
        RIGHT.to_owned(),
        RIGHT.replace("next_tile++", "1 + next_tile++ % 2"),
    ];
    for (id, source) in (1000..).zip(programs.iter().cycle().take(STUDENTS)) {
        let work = zipped([
            ("work/main.c".into(), source.as_bytes().into()),
            report.clone(),
        ])?;
        download.push((format!("student_{id}_9{id}_work.zip"), work));
        sheet += &format!("Student,{id},\n");
    }
    fs::write(lab.path("download.zip"), zipped(download)?)?;
    fs::write(lab.path("grades.csv"), sheet)?;

    let grade =
        "./tromino grade --detect-input --report course --gradebook grades.csv --column Tromino";
    let whole = lab.run(&format!("{grade} --class download.zip; test $? = 1"))?;
    let scores = fs::read_to_string(lab.path("course/gradebook.csv"))?;
    ensure!(
        scores.matches(",100\n").count() == STUDENTS / 2,
        "not every right program got its score"
    );
    let [unpacking, reporting] = lab.race([
        // With an empty PATH, grading unpacks every submission and then finds no compiler.
        format!("! PATH= {grade} --class download.zip 2> /dev/null"),
        // An update without submissions rewrites whatever feedback is missing.
        format!("rm -r course/feedback; {grade} --update; test $? = 1"),
    ])?;
    heading(&[
        "students",
        "the whole run",
        "unpacking, twice",
        "reporting",
        "their share",
    ]);
    let share = 100.0 * (2.0 * unpacking + reporting) / whole;
    println!(
        "| {STUDENTS} | {whole:.0} s | {:.2} s | {reporting:.2} s | {share:.2}% |",
        2.0 * unpacking
    );
    Ok(())
}
