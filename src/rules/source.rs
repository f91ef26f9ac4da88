//! The files of a pack, read and parsed but not yet checked.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};
use smol_str::SmolStr;
use walkdir::WalkDir;

use super::written::{File, Place, SyntaxError};
use super::{Mistake, Origin};
use crate::{Error, Result, files};

/// The file that makes a folder a pack.
pub(crate) const MANIFEST: &str = "pack.yaml";
/// The folder of a pack that holds golden cases, not rules.
pub(crate) const TESTS: &str = "tests";
const MAX_FILE_MIB: u64 = 4;
const MAX_FILES: usize = 2000;

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules");
static BUILTIN: LazyLock<Vec<Arc<PackFile>>> = LazyLock::new(|| {
    let stored = include_bytes!(concat!(env!("OUT_DIR"), "/builtin.borsh"));
    let mut stored: BTreeMap<String, File> = borsh::from_slice(stored).unwrap_or_default();
    let rule_files = Source::embedded_files().into_iter();
    let rule_files = rule_files.filter(|(path, _)| is_rule_file(Path::new(path)));
    let file = |(path, text): (&str, &'static str)| {
        let parsed = stored.remove(path).map_or_else(|| File::parse(text), Ok);
        PackFile::new(None, path.into(), text.into(), parsed)
    };
    rule_files.map(file).map(Arc::new).collect()
});

/// Which pack a file belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// The pack embedded in refrain.
    Builtin,
    /// The folder given with `--rules`.
    Own,
}

/// One YAML file of a pack.
#[derive(Debug)]
pub struct PackFile {
    /// Which pack it belongs to.
    pub layer: Layer,
    /// Its path within that pack, with forward slashes.
    pub path: SmolStr,
    /// Its text, with LF line ends.
    pub text: Cow<'static, str>,
    folder: Option<PathBuf>,
    pub(crate) written: File,
    pub(super) syntax_error: Option<SyntaxError>,
}

/// The files that a [`Pack`](super::Pack) is compiled from. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Source {
    /// The built-in pack's files, then the folder's.
    files: Vec<Arc<PackFile>>,
    folder: Option<PathBuf>,
    stands_alone: bool,
}

impl Source {
    /// The built-in pack.
    pub fn builtin() -> Self {
        Self {
            files: BUILTIN.clone(),
            folder: None,
            stands_alone: false,
        }
    }

    /// The pack or overlay in `folder`.
    pub fn read(folder: &Path) -> Result<Self> {
        std::fs::metadata(folder).map_err(Error::at(folder))?;
        if !folder.join(MANIFEST).is_file() {
            return Err(Error::Invalid(format!(
                "{} has no {MANIFEST}: add one that says `extends: builtin` for an overlay, \
                 or an empty one for a pack that stands alone",
                folder.display()
            )));
        }
        let mut source = Self::builtin();
        source.folder = Some(folder.to_owned());
        for path in Self::rule_files(folder)? {
            let text = files::read_text(&folder.join(&path), MAX_FILE_MIB)?;
            let path = path.to_string_lossy().replace('\\', "/").into();
            let parsed = File::parse(&text);
            let file = PackFile::new(Some(folder), path, text.into(), parsed);
            if file.path == MANIFEST {
                source.stands_alone = file.written.extends.is_none() && file.syntax_error.is_none();
            }
            source.files.push(Arc::new(file));
        }
        Ok(source)
    }

    /// The rule files under `folder`, relative to it and sorted.
    pub fn rule_files(folder: &Path) -> Result<Vec<PathBuf>> {
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let walk = WalkDir::new(folder).follow_links(true).into_iter();
        let mut paths = Vec::new();
        for entry in walk.filter_entry(visible) {
            let entry = entry.map_err(|error| Error::Invalid(error.to_string()))?;
            let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            if entry.file_type().is_file() && is_rule_file(path) {
                paths.push(path.to_owned());
            }
            if paths.len() > MAX_FILES {
                let folder = folder.display();
                return Err(Error::Invalid(format!(
                    "{folder} has more than {MAX_FILES} rule files, the limit for a pack"
                )));
            }
        }
        paths.sort();
        Ok(paths)
    }

    /// Every file of the built-in pack, golden cases included, as path and text.
    pub fn embedded_files() -> Vec<(&'static str, &'static str)> {
        let mut files = Vec::new();
        let mut folders = vec![&EMBEDDED];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            let texts = folder
                .files()
                .map(|file| file.path().to_str().zip(file.contents_utf8()));
            files.extend(texts.flatten());
        }
        files.sort_by_key(|&(path, _)| Path::new(path));
        files
    }

    /// The folder that was read, if any.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Whether a folder extends the built-in pack.
    pub fn is_overlay(&self) -> bool {
        self.folder.is_some() && !self.stands_alone
    }

    /// The files whose rules and words are active.
    pub fn files(&self) -> impl Iterator<Item = &PackFile> {
        (self.with_defaults()).filter(|file| !self.stands_alone || file.layer == Layer::Own)
    }

    /// The files of the folder that was read, or else those of the built-in pack.
    pub fn own_files(&self) -> impl Iterator<Item = &PackFile> {
        (self.files()).filter(|file| self.folder.is_none() || file.layer == Layer::Own)
    }

    /// The file of an `origin`, if it is one of [`Self::own_files`].
    pub fn own_file(&self, origin: &Origin) -> Option<&PackFile> {
        let file = self.file(&origin.file, origin.overlay)?;
        (self.folder.is_none() || file.layer == Layer::Own).then_some(file)
    }

    /// The files whose settings and messages are active: a pack that stands alone need not
    /// repeat those that it leaves as they are.
    pub(super) fn with_defaults(&self) -> impl Iterator<Item = &PackFile> {
        self.files.iter().map(|file| &**file)
    }

    /// The file that a trace entry or an [`Origin`] points into.
    pub fn file(&self, path: &str, overlay: bool) -> Option<&PackFile> {
        let is_own = overlay || self.stands_alone;
        let files = self.with_defaults().filter(|file| file.path == path);
        files
            .filter(|file| is_own || file.layer == Layer::Builtin)
            .last()
    }

    /// Where `line` of `file` is, as traces cite it.
    pub(super) fn origin(&self, file: &PackFile, line: usize) -> Origin {
        Origin {
            file: file.path.clone(),
            line,
            overlay: file.layer == Layer::Own && !self.stands_alone,
        }
    }

    /// A hash of the active files.
    pub(super) fn hasher(&self) -> Sha256 {
        let mut hasher = Sha256::new();
        for file in self.files() {
            for part in [&*file.path, "\0", &file.text, "\0"] {
                hasher.update(part);
            }
        }
        hasher
    }
}

impl PackFile {
    /// A file of `folder`, or else of the built-in pack.
    fn new(
        folder: Option<&Path>,
        path: SmolStr,
        text: Cow<'static, str>,
        parsed: Result<File, SyntaxError>,
    ) -> Self {
        Self {
            layer: folder.map_or(Layer::Builtin, |_| Layer::Own),
            path,
            text,
            folder: folder.map(Path::to_owned),
            syntax_error: parsed.as_ref().err().cloned(),
            written: parsed.unwrap_or_default(),
        }
    }

    /// The path to show in an error.
    pub fn shown_path(&self) -> String {
        match &self.folder {
            Some(folder) => folder.join(&*self.path).display().to_string(),
            None => format!("builtin/{}", self.path),
        }
    }

    /// A finding about one line of this file, with `culprit` underlined.
    pub fn finding(&self, line: usize, culprit: &str, message: String) -> Mistake {
        let mut lines = self.text.split_inclusive('\n');
        let start: usize = (lines.by_ref().take(line.saturating_sub(1)).map(str::len)).sum();
        let text = lines.next().unwrap_or_default().trim_end();
        let bytes = start + text.len() - text.trim_start().len()..start + text.len();
        Mistake::new(self, &Place { line, bytes }, culprit, message)
    }
}

fn is_rule_file(path: &Path) -> bool {
    files::is_yaml(path) && !path.starts_with(TESTS)
}
