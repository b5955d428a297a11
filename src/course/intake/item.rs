//! A file or a folder of a download or a submission, on the disk or in a zip.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};
use zip::result::ZipError;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::litter::is_litter;
use crate::course::encoding::encoding_of;
use crate::messages::NoProgram;

/// In folders, the named one included.
const DEEPEST: usize = 16;
/// The bit of an entry's flags that says that its name is UTF-8.
const UTF8_NAME: u16 = 1 << 11;
/// How archives start that people rename to `.zip`.
const SIGNATURES: [(&[u8], &str); 2] = [(b"Rar!", "rar"), (b"7z\xbc\xaf", "7z")];

trait Bytes: Read + Seek + Send {}
impl<T: Read + Seek + Send> Bytes for T {}

pub(super) struct Item {
    /// Relative, with `/` between its parts and no `..` among them.
    pub path: String,
    content: Content,
}

enum Content {
    Folder,
    OnDisk(PathBuf),
    Zipped {
        archive: Arc<Mutex<ZipArchive<Box<dyn Bytes>>>>,
        index: usize,
        size: u64,
    },
    /// With its name as the zip has it, such as `../x`.
    Outside(String),
}

impl Item {
    pub fn on_disk(path: String, file: &Path) -> Self {
        Self { path, content: Content::OnDisk(file.into()) }
    }

    pub fn is_a_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    /// Its own name, if that leads outside its folder.
    pub fn outside(&self) -> Option<&str> {
        if let Content::Outside(name) = &self.content { Some(name) } else { None }
    }

    /// What it unpacks to, if it is in a zip. It never reads as more.
    pub fn unpacked_size(&self) -> Option<u64> {
        if let Content::Zipped { size, .. } = self.content { Some(size) } else { None }
    }

    /// `name` is what an error calls it.
    pub fn read(&self, name: &str, most_bytes: u64) -> Result<Vec<u8>, NoProgram> {
        let mut bytes = Vec::new();
        match &self.content {
            Content::Folder | Content::Outside(_) => {}
            Content::OnDisk(path) => {
                let read =
                    File::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes));
                read.map_err(|error| cannot_read(name, &error))?;
            }
            Content::Zipped { archive, index, size } => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let damaged = || NoProgram::DamagedEntry(name.into());
                let entry = archive.by_index_data(*index).map_err(|_| damaged())?;
                if entry.encrypted() {
                    return Err(NoProgram::LockedZip(name.into()));
                } else if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
                    return Err(NoProgram::RareCompression(name.into()));
                }
                let mut entry =
                    archive.by_index(*index).map_err(|_| damaged())?.take(most_bytes.min(*size) + 1);
                entry
                    .read_to_end(&mut bytes)
                    .ok()
                    .filter(|&length| length as u64 <= *size)
                    .ok_or_else(damaged)?;
            }
        }
        match bytes.len() as u64 <= most_bytes {
            true => Ok(bytes),
            false => Err(NoProgram::FileTooLarge { file: name.into(), most_bytes }),
        }
    }

    /// Opens it as a zip. One that lies in another is first read whole.
    pub fn entries(&self, name: &str) -> Result<Vec<Self>, NoProgram> {
        let mut bytes: Box<dyn Bytes> = match &self.content {
            Content::OnDisk(path) => {
                Box::new(BufReader::new(File::open(path).map_err(|error| cannot_read(name, &error))?))
            }
            _ => Box::new(Cursor::new(self.read(name, self.unpacked_size().unwrap_or(0))?)),
        };
        let mut start = [0; 4];
        bytes.read_exact(&mut start).map_err(|_| NoProgram::DamagedZip(name.into()))?;
        match SIGNATURES.iter().find(|(signature, _)| *signature == start) {
            Some(&(_, kind)) => Err(NoProgram::OtherArchive { file: name.into(), kind }),
            None => in_zip(bytes).map_err(|_| NoProgram::DamagedZip(name.into())),
        }
    }
}

fn cannot_read(name: &str, error: &io::Error) -> NoProgram {
    NoProgram::CannotRead { file: name.into(), error: error.to_string() }
}

/// Less litter and links, in the order of their names.
fn in_zip(bytes: Box<dyn Bytes>) -> Result<Vec<Item>, ZipError> {
    let archive = ZipArchive::new(bytes)?;
    let directory = archive.metadata();
    let entries: Vec<_> = (0..directory.len()).map(|index| directory.entry(index)).try_collect()?;
    let is_utf8 = |flags: u16| flags & UTF8_NAME != 0;
    let unmarked = entries.iter().filter(|entry| !is_utf8(entry.flags().as_u16()));
    let legacy = encoding_of(unmarked.map(|entry| entry.name_raw()));

    let (archive, mut items) = (Arc::new(Mutex::new(archive)), vec![]);
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.is_symlink()) {
        let encoding = if is_utf8(entry.flags().as_u16()) { encoding_rs::UTF_8 } else { legacy };
        // Windows may part folders with a backslash, which in GBK can also be half of a character.
        let name = encoding.decode_without_bom_handling(entry.name_raw()).0.replace('\\', "/");
        let is_absolute = name.starts_with('/') || name.get(1..3) == Some(":/");
        let content = match name.ends_with('/') {
            true => Content::Folder,
            false if is_absolute || name.split('/').contains(&"..") => Content::Outside(name.clone()),
            false => Content::Zipped { archive: archive.clone(), index, size: entry.size() },
        };
        let path = name.split('/').filter(|part| !["", ".", ".."].contains(part)).join("/");
        let item = Item { path, content };
        if item.outside().is_some() || !item.path.is_empty() && !item.path.split('/').any(is_litter) {
            items.push(item);
        }
    }
    items.sort_by(|one, other| one.path.split('/').cmp(other.path.split('/')));
    Ok(items)
}

/// Less litter and `skipped`, in the order of their names. Links are not followed, so a folder cannot bring in
/// others' work.
pub(super) fn in_folder(folder: &Path, skipped: Option<&Path>) -> Vec<Item> {
    let is_wanted =
        |entry: &DirEntry| !is_litter(&entry.file_name().to_string_lossy()) && Some(entry.path()) != skipped;
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(is_wanted).flatten().collect_vec();
    let names = entries.iter().map(DirEntry::file_name);
    let legacy =
        encoding_of(names.filter(|name| name.to_str().is_none()).map(|name| name.as_encoded_bytes()));
    let item = |entry: DirEntry| {
        let mut parts = entry.path().iter().tail(entry.depth()).map(|part| {
            part.to_str()
                .map_or_else(|| legacy.decode_without_bom_handling(part.as_encoded_bytes()).0, Into::into)
        });
        let path = parts.join("/");
        let content =
            if entry.file_type().is_file() { Content::OnDisk(entry.path().into()) } else { Content::Folder };
        Item { path, content }
    };
    entries.into_iter().map(item).collect()
}
