from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine.core.changes import Change, clone, differences, redo, undo

DATA = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
)


@settings(max_examples=200)
@given(DATA, DATA)
def test_changes_lead_there_and_back(first, second):
    before, after = [first], [second]
    changes, state = list(differences(before, after)), clone(before)
    redo(state, changes)
    assert state == after
    undo(state, changes)
    assert state == before


def test_only_what_changed_is_recorded():
    before, after = {"a": [1, 2], "b": {"c": 3}}, {"a": [1, 5], "b": {"c": 3}}
    assert list(differences(before, after)) == [Change(("a", 1), 2, 5)]


def test_the_order_of_a_dicts_keys_makes_no_difference():
    after = {"a": 3, "b": 4}
    assert list(differences({"a": 1, "b": 2}, after)) == list(differences({"b": 2, "a": 1}, after))
