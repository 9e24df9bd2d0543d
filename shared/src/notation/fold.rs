//! What different keyboards type for the same thing.

/// `typed` with ASCII digits and punctuation, small Latin letters, and no invisible marks.
pub fn fold(typed: &str) -> String {
    let folded = typed.chars().filter_map(in_ascii);
    folded.map(|each| each.to_ascii_lowercase()).collect()
}

fn in_ascii(typed: char) -> Option<char> {
    let counted_from = |first, ascii| char::from(ascii + (typed as u32 - first as u32) as u8);
    Some(match typed {
        // Chinese and Japanese keyboards.
        '！'..='～' => counted_from('！', b'!'),
        '、' | '､' => ',',
        '。' | '｡' => '.',
        // Arabic and Persian keyboards.
        '\u{660}'..='\u{669}' => counted_from('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => counted_from('\u{6f0}', b'0'),
        '\u{60c}' => ',',
        '\u{61b}' => ';',
        // The soft hyphen, the byte order mark, spaces of no width and marks of direction.
        '\u{ad}' | '\u{feff}' | '\u{61c}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => return None,
        _ => typed,
    })
}
