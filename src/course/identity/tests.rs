//! Names as people type them, and the entries that late work replaces.

use itertools::Itertools;

use super::{Identity, Roster, replaced_entries};

/// Parses the names as folder names, and formats each as `student/id`.
fn read(names: &[&str], roster: &Roster) -> String {
    let text = |part: Option<String>| part.unwrap_or("-".into());
    let namings = roster.namings(&names.iter().map(|&name| (name, true)).collect_vec());
    namings
        .into_iter()
        .map(|naming| format!("{}/{}", text(naming.student), text(naming.id)))
        .join(" ")
}

fn listing(ids: &[&str]) -> Roster {
    Roster::new(vec![], ids.iter().map(|&id| id.into()).collect())
}

#[test]
fn the_one_long_number_in_a_name_is_its_id() {
    let alone = [
        ("20230101_张三", "张三/20230101"),
        ("张三-00230101", "张三/00230101"),
        ("20230101张三(1)", "张三/20230101"),
        ("张三（20230101）", "张三/20230101"),
        ("B20230101 张三", "张三/B20230101"),
        ("21S003012+张三", "张三/21S003012"),
        ("A Student_A0123456X", "A Student/A0123456X"),
        ("kim20230101", "kim/20230101"),
        ("zhangsan20230101", "zhangsan/20230101"),
        ("计科2101_20210101_张三", "计科2101 张三/20210101"),
        ("20230101", "-/20230101"),
        ("2023-12345_학생", "학생/2023-12345"),
        ("hw3_a_v2", "hw3_a_v2/-"),
        ("hw_2026_a", "hw_2026_a/-"),
        ("2023001_张三_20261001", "2023001_张三_20261001/-"),
        ("-", "-/-"),
    ];
    let roster = Roster::default();
    for (stem, expected) in alone {
        assert_eq!(read(&[stem], &roster), expected);
    }
    assert_eq!(read(&["abc123_A", "abd124"], &roster), "A/abc123 -/abd124");
    assert_eq!(
        read(&["20261001_101_a", "20261001_102_b"], &roster),
        "20261001 a/101 20261001 b/102"
    );
    assert_eq!(
        read(&["cs101_a", "cs101_b", "cs101_c"], &roster),
        "cs101_a/- cs101_b/- cs101_c/-"
    );
}

#[test]
fn a_name_that_holds_exactly_one_of_the_gradebooks_ids_has_that_id() {
    let roster = listing(&["ann", "ann_lee", "AB1", "2023001", "3", "101"]);
    let alone = [
        ("hw3_Ann_Lee", "hw3/Ann_Lee"),
        ("ab1-final", "final/ab1"),
        ("2023001_张三_20261001", "张三_20261001/2023001"),
        ("20261001_ab1", "20261001/ab1"),
        ("101_a", "a/101"),
        ("ann_ab1", "ann_ab1/-"),
        ("hannah_ab12", "hannah_ab12/-"),
        ("hw_3", "hw_3/-"),
        ("cs101", "cs101/-"),
    ];
    for (stem, expected) in alone {
        assert_eq!(read(&[stem], &roster), expected);
    }
    assert_eq!(
        read(&["cs_101_ann", "cs_101_ab1", "cs_101_x"], &roster),
        "cs_101/ann cs_101/ab1 cs_101_x/-"
    );
}

#[test]
fn the_gradebook_tells_a_canvas_name_from_its_id() {
    let read = |name: &str| {
        let naming = listing(&["101", "51234"])
            .namings(&[(name, false)])
            .remove(0);
        format!("{}/{}", naming.student.unwrap(), naming.id.unwrap())
    };
    assert_eq!(read("team2101_question_5_9001_main.py"), "team2/101");
    assert_eq!(read("lab_2026_51234_9001_main.py"), "lab_2026/51234");
    assert_eq!(read("lee_101_9001_20230101_main.py"), "lee/101");
}

#[test]
fn late_work_replaces_the_entry_with_its_id_or_the_longest_name_that_ends_its_path() {
    let identity = |name: &str, id: Option<&str>, site: Option<&str>| Identity {
        name: name.into(),
        student: None,
        id: id.map(String::from),
        site: site.map(String::from),
    };
    let entries = [
        identity("bob/main.c", None, None),
        identity("main.c", None, None),
        identity("hw.c", None, None),
        identity("ann/hw.c", None, None),
        identity("x AB1", Some("AB1"), None),
        identity("y 101", Some("101"), Some("Moodle")),
    ];
    let late = [
        ("/late/bob/main.c", None, Some(0)),
        ("/late/dan/main.c", None, None),
        ("/late/jimbob/main.c", None, None),
        ("/late/hw.c", None, Some(2)),
        ("/late/ann/hw.c", None, Some(3)),
        ("/late/ab1.c", Some("ab1"), Some(4)),
        ("/late/101.c", Some("101"), None),
    ];
    for (path, id, expected) in late {
        let incoming = identity(path.trim_start_matches("/late/"), id, None);
        assert_eq!(
            replaced_entries(&entries, &[(&incoming, path)]).unwrap(),
            [expected],
            "{path}"
        );
    }
}
