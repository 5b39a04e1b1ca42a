#include <cstdio>
#include <map>
#include <string>
#include <unordered_set>
using namespace std::literals;

const char *kind(int) { return "int"; }
const char *kind(unsigned) { return "unsigned"; }
const char *kind(wchar_t) { return "wchar_t"; }
const char *kind(char8_t) { return "char8_t"; }
const char *kind(char16_t) { return "char16_t"; }
const char *kind(char32_t) { return "char32_t"; }
const char *kind(const char *) { return "text"; }
const char *kind(const wchar_t *) { return "wide text"; }

int main() {
    printf("%s %s %s %s\n", kind(L'a'), kind(u8'a'), kind(u'a'), kind(U'a'));
    printf("%s %s %s %s\n", kind(L'a' + 1), kind(+u'a'), kind(+U'a'), kind("a" L"b"));
    wchar_t wide[] = L"é\x1234\0z";
    char16_t pair[8] = u"😀x";
    printf("%zu %x %x %x\n", sizeof wide, wide[0], wide[1], wide[3]);
    printf("%x %x %x %x %x\n", pair[0], pair[1], pair[2], pair[7], U'😀');
    printf("%zu %d %d\n", sizeof(LR"(a\n)"), wchar_t(-1) < 0, char32_t(-1) > 0);

    auto name = L"ab"s + L"c";
    std::string narrow(name.begin(), name.end());
    printf("%s %d %zu %zu\n", narrow.c_str(), name == L"abc", name.find(L'c'), U"héllo"sv.size());
    std::map<std::wstring, int> scores{{L"b", 1}, {L"a", 2}};
    printf("%d\n", scores.begin()->second);
    for (auto &key : std::unordered_set<std::u16string>{u"a", u"b", u"c"}) printf("%c\n", key[0]);
}
