use super::{Lexer, Splitter, Symbols, Syntax, unescape};

#[test]
fn each_syntax_has_its_own_tokens() {
    let tokens =
        |text, syntax| Lexer::new(text, syntax).map(|(_, piece)| piece).collect::<Vec<_>>().join("|");
    assert_eq!(
        tokens("a[] = {-1.5, 'x', #, \"\\\"\"}; // no\nit's", Syntax::Code),
        "a|[|]|=|{|-|1.5|,|'x'|,|#|,|\"\\\"\"|}|;|// no|\n|it|'s"
    );
    assert_eq!(tokens("startRow END_COL=1-2 é", Syntax::Notes), "start|Row|END|_|COL|=|1|-2|é");
    assert_eq!(tokens("can't'  été -1-2\r\n", Syntax::Output), "can't|'|  |été| |-1|-|2|\r|\n");
}

#[test]
fn fields_are_slices_of_their_line() {
    let fields = |mut splitter: Splitter, line| splitter.fields(line).collect::<Vec<_>>().join("|");
    assert_eq!(fields(Splitter::plain(b' '), " 1 \t 22 "), "1|22");
    assert_eq!(fields(Splitter::plain(b','), ",\"a,b\","), "|\"a|b\"|");
    assert_eq!(fields(Splitter::csv(b','), r#","a,b",1,"""",x,"y""#), r#"|"a,b"|1|""""|x|"y""#);
    assert_eq!(fields(Splitter::csv(b';'), r#"#;"a;"";b";";#"#), r#"#|"a;"";b"|"|#"#);
}

#[test]
fn there_is_room_for_128_symbols_besides_ascii() {
    let mut symbols = Symbols::default();
    let numbers: Vec<_> = (10..139).map(|name| symbols.intern(&name.to_string())).collect();
    assert_eq!(numbers, (128..=255).map(Some).chain([None]).collect::<Vec<_>>());
    assert_eq!([symbols.intern("11"), symbols.intern("#")], [Some(129), Some(b'#')]);
    assert_eq!(symbols.name(129), "11");
}

#[test]
fn a_literal_of_any_language_gives_its_text() {
    let literals = [
        r#""\x23\056\u2588\\""#,
        r#"u8"\43.\U00002588\\""#,
        r"'#.\u{2588}\\'",
        r##"@"#.█\""##,
        r##"R"x(#.█\)x""##,
        "'''#.\\\r\n█\\\\'''",
        r"`#.█\\`",
    ];
    for literal in literals {
        assert_eq!(Lexer::new(literal, Syntax::Code).count(), 1, "{literal}");
        assert_eq!(unescape(literal), "#.█\\", "{literal}");
    }
    assert_eq!(unescape(r#"@"a""b""#), "a\"b");
    assert_eq!(unescape(r"r'a\nb'"), r"a\nb");
    assert_eq!(unescape(r#""\ud83e\uddf1""#), "🧱");
}
