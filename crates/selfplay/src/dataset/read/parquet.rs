//! A dataset as Parquet, uncompressed or with Snappy, gzip or zstd.

use std::{
    cell::Cell,
    fs::File,
    iter,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use montano_formats::Place;
use parquet::{
    file::reader::{FileReader, SerializedFileReader},
    record::{Field, reader::RowIter},
    schema::types::Type,
};

use super::{Entries, READ, entry, parse};
use crate::dataset::SourceError;

pub(crate) fn open(file: File) -> Result<Entries, SourceError> {
    let mut rows = without_panic(|| rows(file))??;
    Ok(Box::new(iter::from_fn(move || {
        without_panic(|| rows.next()).unwrap_or_else(|error| Some(Err(error)))
    })))
}

/// Runs a call into the `parquet` crate, which panics on some damaged files, and gives such a panic
/// as an error that prints nothing.
fn without_panic<T>(read: impl FnOnce() -> T) -> Result<T, SourceError> {
    thread_local!(static IS_READING: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_READING.get() {
                print(info);
            }
        }));
    });
    IS_READING.set(true);
    let read = panic::catch_unwind(AssertUnwindSafe(read));
    IS_READING.set(false);
    read.map_err(|_| SourceError::File("it cannot be read as Parquet (it is damaged)".to_owned()))
}

fn rows(file: File) -> Result<Entries, SourceError> {
    let failed = |error| SourceError::File(format!("it cannot be read as Parquet ({error})"));
    let reader = SerializedFileReader::new(file).map_err(failed)?;
    let schema = reader.metadata().file_metadata().schema();
    let fields = schema.get_fields().iter().filter(|field| READ.contains(&field.name()));
    let fields: Vec<_> = fields.cloned().collect();
    let columns = READ.map(|name| fields.iter().position(|field| field.name() == name));
    if let Some((name, _)) = READ[..2].iter().zip(columns).find(|(_, at)| at.is_none()) {
        return Err(SourceError::File(format!("it has no column {name:?}")));
    }
    let wanted = Type::group_type_builder(schema.name()).with_fields(fields).build();
    let rows = RowIter::from_file_into(Box::new(reader)).project(Some(wanted.map_err(failed)?));
    Ok(Box::new((1..).zip(rows.map_err(failed)?).map(move |(row, cells)| {
        let cells = cells.map_err(failed)?.into_columns().into_iter();
        let texts: Vec<String> = cells.map(|(_, cell)| text(cell)).collect();
        let cells = columns.map(|at| at.map_or("", |at| &texts[at]));
        entry(parse(cells, row), Place { game: row, line: None })
    })))
}

fn text(cell: Field) -> String {
    match cell {
        Field::Null => String::new(),
        Field::Str(text) => text,
        other => other.to_string(),
    }
}
