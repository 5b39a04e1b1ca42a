// The library of host_test.c.
#pragma once

[[native(test_cell)]] int &cell(int index);
[[native(test_relocate)]] void relocate(int index);
[[native(test_probe)]] void probe(int index);
template <class T> [[native(test_show)]] void show(const T &value);
template <class T> [[native(test_describe)]] void describe();
template <class F> [[native(test_with_seven), checked_by(test_check_seven)]] double with_seven(F &&f);
[[deprecated("outdated-api|old|Use new.")]] void old() {}
