use std::{
    collections::HashMap,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use encoding_rs::WINDOWS_1252;

use super::{HEADER, Header};
use crate::{Encoding, Place, ReadError, error::Fault, one_line};

/// The name of index 0, which stands for nobody.
const UNKNOWN: &str = "???";

/// The players and tournaments that a WTHOR file's games refer to by number.
#[derive(Clone, Debug)]
pub struct WthorNames {
    pub(super) players: List<20>,
    pub(super) events: List<26>,
}

/// Names of at most `WIDTH` bytes, the closing NUL included.
#[derive(Clone, Debug, Default)]
pub(super) struct List<const WIDTH: usize> {
    names: Vec<String>,
    indices: HashMap<String, u16>,
}

impl WthorNames {
    pub(crate) fn none() -> Self {
        Self { players: List::default(), events: List::default() }
    }

    /// The names for the game file `games`, from the `.JOU` and `.TRN` files in its directory that
    /// have its own name, or `WTHOR`, or `WTH`, in either case. A missing file has no names.
    ///
    /// # Errors
    /// If one of them cannot be read, or is not such a file.
    pub fn beside(games: &Path) -> Result<Self, ReadError> {
        Self::encoded_beside(games, None).map_err(|fault| fault.in_game(Place::default()))
    }

    pub(crate) fn encoded_beside(games: &Path, encoding: Option<Encoding>) -> Result<Self, Fault> {
        Ok(Self {
            players: List::load(find(games, "jou"), encoding)?,
            events: List::load(find(games, "trn"), encoding)?,
        })
    }

    /// The names in a whole `.JOU` file, by their numbers. Nobody's is empty.
    pub fn players_in(file: &[u8], encoding: Option<Encoding>) -> Option<Vec<String>> {
        List::<20>::names_in(file, encoding)
    }

    /// The same of a `.TRN` file.
    pub fn events_in(file: &[u8], encoding: Option<Encoding>) -> Option<Vec<String>> {
        List::<26>::names_in(file, encoding)
    }

    /// The extension and the bytes of each of the two files, unless there are no names.
    pub fn files(&self) -> Option<[(&'static str, Vec<u8>); 2]> {
        let any = self.players.names.len().max(self.events.names.len()) > 1;
        any.then(|| [("JOU", self.players.to_bytes()), ("TRN", self.events.to_bytes())])
    }
}

fn find(games: &Path, extension: &str) -> Option<PathBuf> {
    let directory =
        games.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut candidates: Vec<PathBuf> =
        fs::read_dir(directory).ok()?.flatten().map(|entry| entry.path()).collect();
    candidates
        .retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension)));
    candidates.sort();
    [games.file_stem()?, "wthor".as_ref(), "wth".as_ref()].into_iter().find_map(|stem| {
        candidates
            .iter()
            .find(|path| path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem)))
            .cloned()
    })
}

impl<const WIDTH: usize> List<WIDTH> {
    fn load(path: Option<PathBuf>, encoding: Option<Encoding>) -> Result<Self, Fault> {
        let Some(path) = path else { return Ok(Self::default()) };
        let refuse = |fault: Fault| fault.reworded(|cause| format!("{}: {cause}", path.display()));
        let (mut bytes, longest) = (Vec::new(), HEADER + (WIDTH << 16));
        File::open(&path)
            .and_then(|file| file.take(longest as u64).read_to_end(&mut bytes))
            .map_err(|error| refuse(error.into()))?;
        Self::parse(&bytes, encoding)
            .ok_or_else(|| refuse(Fault::from("not a whole WTHOR file of names").of_file()))
    }

    fn parse(bytes: &[u8], encoding: Option<Encoding>) -> Option<Self> {
        let (header, records) = bytes.split_first_chunk()?;
        let header = Header::parse(header);
        let records =
            records.get(..usize::from(header.names) * WIDTH).filter(|_| header.games == 0)?;
        let name = |record| encoding.unwrap_or(Encoding::LATIN_1).decode_name(record);
        Some(Self { names: records.chunks(WIDTH).map(name).collect(), indices: HashMap::new() })
    }

    fn names_in(file: &[u8], encoding: Option<Encoding>) -> Option<Vec<String>> {
        let known = |name: String| one_line(name.trim().trim_start_matches(UNKNOWN));
        Some(Self::parse(file, encoding)?.names.into_iter().map(known).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// The name at `index`. Without one the number stands in, which still tells players apart.
    pub fn get(&self, index: u16) -> String {
        match self.names.get(usize::from(index)) {
            Some(name) => name.clone(),
            None if index == 0 => UNKNOWN.to_owned(),
            None => format!("#{index}"),
        }
    }

    /// The index of `name`, cut to fit and in Latin-1. Once the list is full, it is nobody's.
    pub fn add(&mut self, name: Option<&str>) -> u16 {
        if self.names.is_empty() {
            self.names.push(UNKNOWN.to_owned());
        }
        let Some(name) = name else { return 0 };
        if let Some(&index) = self.indices.get(name) {
            return index;
        }
        let Some(index) = u16::try_from(self.names.len()).ok().filter(|&index| index < u16::MAX)
        else {
            return 0;
        };
        let fits =
            |c: char| if WINDOWS_1252.encode(c.encode_utf8(&mut [0; 4])).2 { '?' } else { c };
        self.names.push(one_line(name).chars().take(WIDTH - 1).map(fits).collect());
        self.indices.insert(name.to_owned(), index);
        index
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Header { names: self.names.len() as u16, ..Header::default() }.to_bytes();
        for name in &self.names {
            bytes.extend(WINDOWS_1252.encode(name).0.iter().chain(&[0; WIDTH]).take(WIDTH));
        }
        bytes
    }
}
