//! The positions that `solve` is asked about, as people type them.

use std::io::{self, BufRead};

use kalah::{Position, Side};

/// So much of a bad line is shown back.
const CHARACTERS_QUOTED: usize = 60;

/// A position is often copied with these around it.
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// A position and its side to move, or what is wrong with the text and where it stood.
type Question = Result<(Position, Side), String>;

/// From `arguments`, or without any from standard input, a line at a time.
pub fn questions(arguments: &[String]) -> Box<dyn Iterator<Item = io::Result<Question>> + '_> {
    // The shell splits a position that has spaces and no quotes.
    if let Ok(whole) = question(&arguments.join(" "), "") {
        return Box::new([Ok(Ok(whole))].into_iter());
    }
    if !arguments.is_empty() {
        let numbered = (1..).zip(arguments);
        return Box::new(numbered.map(|(n, text)| Ok(question(text, &format!("position {n}")))));
    }
    let lines = (1..).zip(lines());
    Box::new(lines.filter_map(|(n, line)| line.map(|line| on_line(n, &line)).transpose()))
}

/// Lines may end in LF, CR LF or CR.
fn lines() -> impl Iterator<Item = io::Result<String>> {
    let pieces = io::stdin().lock().split(b'\n');
    pieces.flat_map(|piece| match piece {
        Ok(bytes) => {
            let text = String::from_utf8_lossy(bytes.strip_suffix(b"\r").unwrap_or(&bytes));
            text.split('\r').map(|line| Ok(line.to_owned())).collect()
        }
        Err(error) => vec![Err(error)],
    })
}

fn on_line(number: u64, line: &str) -> Option<Question> {
    let text = line.trim_start_matches('\u{feff}').trim();
    (!text.is_empty()).then(|| question(text, &format!("line {number}")))
}

fn question(text: &str, place: &str) -> Question {
    let quoted: String = text.chars().take(CHARACTERS_QUOTED).collect();
    let complaint = |why: &dyn std::fmt::Display| format!("{place}, {quoted:?}: {why}");
    let position: Position = text
        .trim_matches(QUOTES)
        .parse()
        .map_err(|why| complaint(&why))?;
    let mover = position
        .turn()
        .ok_or_else(|| complaint(&"the game is over, so nobody is to move"))?;
    Ok((position, mover))
}
