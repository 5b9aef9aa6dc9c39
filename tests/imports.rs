//! Imports point one way: between modules, and between the files of a module. Tests are exempt.

#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use pathfinding::prelude::bfs_loop;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Lowest first. A module imports only from the layers before its own.
const LAYERS: [&[&str]; 18] = [
    &["job"],
    &["maze", "js_text"],
    &["rules"],
    &["trace"],
    &["search"],
    &["text"],
    &["format"],
    &["play"],
    &["make"],
    &["teach"],
    &["check"],
    &["program"],
    &["class"],
    &["document"],
    &["storage"],
    &["art"],
    &["app"],
    &["api", "cli", "web"],
];

/// From the crate's root, such as `["search", "pushes"]`.
type ModulePath = Vec<String>;

/// For the module of each file, every path that its code names.
#[derive(Default)]
struct Crate(BTreeMap<ModulePath, Vec<ModulePath>>);

impl Crate {
    fn read() -> Self {
        let mut this = Self::default();
        this.read_file(&[]);
        this
    }

    fn read_file(&mut self, module: &[String]) {
        let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
        let places = [stem.with_extension("rs"), stem.join("mod.rs"), stem.join("lib.rs")];
        let source =
            places.iter().find_map(|file| fs::read_to_string(file).ok()).expect("a module has a file");
        self.0.insert(module.to_vec(), Vec::new());
        self.read_code(source.parse().unwrap(), module, module);
    }

    /// `module` differs from `file` inside `mod name { .. }`.
    fn read_code(&mut self, code: TokenStream, file: &[String], module: &[String]) {
        let tokens: Vec<_> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while let Some((first, mut after)) = rest.split_first() {
            match (first, after) {
                (TokenTree::Group(group), _)
                    if is_test_only(first) && group.delimiter() == Delimiter::Bracket =>
                {
                    let length = after.iter().position(ends_item).map_or(after.len(), |last| last + 1);
                    after = &after[length..];
                }
                (TokenTree::Group(group), _) => self.read_code(group.stream(), file, module),
                (TokenTree::Ident(word), [name, body, more @ ..]) if word == "mod" => {
                    let child = [module, &[name.to_string()]].concat();
                    match body {
                        TokenTree::Group(body) => self.read_code(body.stream(), file, &child),
                        _ => self.read_file(&child),
                    }
                    after = more;
                }
                (TokenTree::Ident(_), _) if after_separator(after).is_some() => {
                    after = read_paths(rest, module.to_vec(), self.0.get_mut(file).unwrap());
                }
                _ => {}
            }
            rest = after;
        }
    }

    /// Each import between files, as seen from the module that holds both: `a/b.rs` naming `c/d.rs` is `a` naming `c`.
    fn imports(&self) -> BTreeSet<(&[String], &[String])> {
        let mut imports = BTreeSet::new();
        for (from, paths) in &self.0 {
            for path in paths {
                let mut prefixes = (0..=path.len()).rev().map(|length| &path[..length]);
                let to = prefixes.find(|&prefix| self.0.contains_key(prefix)).unwrap();
                let depth = from.iter().zip(to).take_while(|(from, to)| from == to).count() + 1;
                if from != to {
                    imports.insert((&from[..depth.min(from.len())], &to[..depth.min(to.len())]));
                }
            }
        }
        imports
    }
}

/// Reads `a::b` or `a::{b, c::d}` as paths from the root, and returns the tokens that follow. The path of a type or
/// of another crate is taken for an item of the module itself, and so counts as no import.
fn read_paths<'a>(
    tokens: &'a [TokenTree],
    mut path: ModulePath,
    paths: &mut Vec<ModulePath>,
) -> &'a [TokenTree] {
    let Some((first, rest)) = tokens.split_first() else { return tokens };
    if let TokenTree::Group(group) = first {
        let list: Vec<_> = group.stream().into_iter().collect();
        for item in list.split(|token| token.to_string() == ",") {
            read_paths(item, path.clone(), paths);
        }
        return rest;
    }
    match first.to_string().as_str() {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name.into()),
    }
    if let Some(rest) = after_separator(rest) {
        return read_paths(rest, path, paths);
    }
    paths.push(path);
    rest
}

fn after_separator(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (separator, rest) = tokens.split_at_checked(2)?;
    separator
        .iter()
        .all(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':'))
        .then_some(rest)
}

fn is_test_only(attribute: &TokenTree) -> bool {
    let text = attribute.to_string().replace(' ', "");
    text.starts_with("[cfg(test") || text.starts_with("[cfg(all(test")
}

fn ends_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => token.to_string() == ";",
    }
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    let layer = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name)).expect(name);
    let code = Crate::read();
    let mut imports = code.imports();
    assert!(imports.iter().any(|(from, to)| from == &["search"] && to == &["rules"]), "no import was found");
    imports.retain(|import| matches!(import, ([from], [to]) if layer(from) <= layer(to)));
    assert!(imports.is_empty(), "these point upward: {imports:?}");
}

#[test]
fn no_imports_form_a_circle() {
    let code = Crate::read();
    let imports = code.imports();
    let imported_by = |module: &&[String]| -> Vec<_> {
        imports.iter().filter(|(from, _)| from == module).map(|&(_, to)| to).collect()
    };
    let circles: Vec<_> = (code.0.keys())
        .filter_map(|module| bfs_loop(&&module[..], imported_by))
        .filter(|circle| circle.iter().min() == circle.first())
        .map(|circle| circle.iter().map(|module| module.join("::")).collect::<Vec<_>>().join(" -> "))
        .collect();
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}
