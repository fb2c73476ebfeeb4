//! Parquet, with a row group for each write.

use std::io;

use montano_store::NewFile;
use parquet::{
    basic::Compression,
    data_type::{BoolType, ByteArray, ByteArrayType, DataType, FloatType, Int32Type, Int64Type},
    errors::Result,
    file::{
        properties::WriterProperties,
        writer::{SerializedColumnWriter, SerializedFileWriter},
    },
    schema::parser::parse_message_type,
};

use super::Format;
use crate::dataset::columns::{Column, Values};

pub(super) struct Parquet(SerializedFileWriter<NewFile>);

impl Parquet {
    pub fn new(file: NewFile, blank: &[Column]) -> io::Result<Self> {
        let fields: String = blank.iter().map(field).collect();
        let schema = parse_message_type(&format!("message dataset {{ {fields} }}"))?;
        let properties =
            WriterProperties::builder().set_compression(Compression::ZSTD(Default::default()));
        Ok(Self(SerializedFileWriter::new(file, schema.into(), properties.build().into())?))
    }
}

fn field((name, values): &Column) -> String {
    match values {
        Values::Positions(_) | Values::Rules(_) | Values::Moves(_) | Values::MoveScores(_) => {
            format!("optional binary {name} (STRING);")
        }
        Values::Scores(_) => format!("optional float {name};"),
        Values::Flags(_) => format!("optional boolean {name};"),
        Values::Counts(_) => format!("optional int32 {name};"),
        Values::Numbers(_) => format!("optional int64 {name};"),
        Values::Lists(..) => format!(
            "required group {name} (LIST) {{ repeated group list {{ required int32 element; }} }}"
        ),
    }
}

impl Format for Parquet {
    fn write(&mut self, columns: &[Column]) -> io::Result<()> {
        let mut group = self.0.next_row_group()?;
        for (_, values) in columns {
            let mut writer = group.next_column()?.expect("the schema has these columns");
            write_column(&mut writer, values)?;
            writer.close()?;
        }
        Ok(group.close().map(drop)?)
    }

    fn finish(self: Box<Self>) -> io::Result<NewFile> {
        Ok(self.0.into_inner()?)
    }
}

fn write_column(writer: &mut SerializedColumnWriter, values: &Values) -> Result<usize> {
    match values {
        Values::Positions(_) | Values::Rules(_) | Values::Moves(_) | Values::MoveScores(_) => {
            let texts = (0..values.len()).map(|row| values.text(row).into_bytes());
            let cells = texts.map(|text| (!text.is_empty()).then(|| ByteArray::from(text)));
            write_cells::<ByteArrayType>(writer, cells)
        }
        Values::Scores(scores) => write_cells::<FloatType>(writer, scores.iter().copied()),
        Values::Flags(flags) => write_cells::<BoolType>(writer, flags.iter().copied().map(Some)),
        Values::Counts(counts) => {
            write_cells::<Int32Type>(writer, counts.iter().map(|&count| Some(count.into())))
        }
        Values::Numbers(numbers) => {
            write_cells::<Int64Type>(writer, numbers.iter().map(|&number| Some(number as i64)))
        }
        Values::Lists(lists, _) => {
            // An empty list is one place without an element. Every place but a list's first repeats.
            let (mut defined, mut repeated) = (Vec::new(), Vec::new());
            for list in lists {
                for place in 0..list.len().max(1) {
                    defined.push((!list.is_empty()).into());
                    repeated.push((place > 0).into());
                }
            }
            let elements: Vec<i32> = lists.iter().flatten().map(|&square| square.into()).collect();
            writer.typed::<Int32Type>().write_batch(&elements, Some(&defined), Some(&repeated))
        }
    }
}

fn write_cells<T: DataType>(
    writer: &mut SerializedColumnWriter,
    cells: impl Iterator<Item = Option<T::T>>,
) -> Result<usize> {
    let (mut present, mut defined) = (Vec::new(), Vec::new());
    for cell in cells {
        defined.push(cell.is_some().into());
        present.extend(cell);
    }
    writer.typed::<T>().write_batch(&present, Some(&defined), None)
}
