// Planted causes, as a user finds them in the pages of real profiles, by mouse and by keyboard. The
// virtual clock makes a minute short, and every run the same.
#include <gmock/gmock.h>

#include "tests/support/browser.h"
#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kKitchen = R"(Object subclass: Kitchen [
    work: milliseconds [ | end | end := Time nanosecondClock + (milliseconds * 1000000).
        [Time nanosecondClock < end] whileTrue: [(1 to: 40) asArray reversed] ]
    stir [ self work: 0.5 ]
    burn [
        self work: 0.1.
        self work: 200 ]
]
kitchen := Kitchen new.
)";

class Finding : public testing::TestWithParam<int> {
protected:
    void record(const std::string& name, const std::string& statements) {
        folder.write("kitchen.st", std::string(kKitchen) + statements);
        const Outcome outcome = runSpyglass(
            {"profile", "--virtual-clock", "-o", name, "kitchen.st"}, {.directory = folder.path()});
        ASSERT_EQ(outcome.status, 0) << outcome;
    }

    [[nodiscard]] std::string urlOf(const std::string& name) const {
        return "file://" + (folder.path() / name).string();
    }

    static void pressAll(Browser& page, std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            page.press(key);
        }
    }

    TemporaryDirectory folder;
};

TEST_P(Finding, ASpikeInAMinuteAndItsLine) {
    record("minute.html",
           "1 to: 600 do: [:tick | tick = 421 ifTrue: [kitchen burn]. kitchen stir. 99 "
           "milliSeconds wait]");
    Browser page(urlOf("minute.html"), GetParam());
    EXPECT_EQ(page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "true");
    page.click("#hide-idle");
    page.drag("#strips", 0.1, 0.3);
    EXPECT_THAT(page.textOf("#flame"), Not(HasSubstr("burn")));
    page.drag("#strips", 0.68, 0.72);
    page.evaluate(
        "[...document.querySelectorAll('.box')].find(each => "
        "each.call.frame.name.endsWith('burn')).id = 'it'");
    page.click("#it");
    page.click("#detail .link:last-child");
    EXPECT_THAT(page.textOf("#source tr.chosen"), HasSubstr("self work: 200"));

    page.evaluate("history.go(-5)");
    page.waitUntil("location.hash === '' && !document.querySelector('#flame').hidden");
    pressAll(page, {"b", "ArrowDown"});
    if (testing::Value(page.textOf("#detail b"), "(idle)")) page.press("ArrowRight");
    pressAll(page, {"ArrowDown", "ArrowDown", "s"});
    EXPECT_THAT(page.textOf("#source tr.chosen"), HasSubstr("self work: 200"));
    EXPECT_THAT(page.textOf("#range"), HasSubstr("collections"));
    EXPECT_EQ(page.evaluate("document.activeElement.className"), "listing");
    EXPECT_FALSE(page.hasPageFailed());
}

TEST_P(Finding, TheOneCallerInFortyThatMatters) {
    record("forty.html", R"(
        1 to: 40 do: [:n | Kitchen compile: 'cook' , n printString , ' self work: ' , (n = 27 ifTrue: ['20'] ifFalse: ['0.5'])].
        1 to: 40 do: [:n | kitchen perform: ('cook' , n printString) asSymbol])");
    Browser page(urlOf("forty.html"), GetParam());
    page.click("#methods-tab");
    page.evaluate(
        "[...document.querySelectorAll('#methods .method')].find(each => each.textContent === "
        "'Kitchen>>work:').id = 'it'");
    page.click("#it");
    EXPECT_THAT(page.textOf(".callers tbody tr"), testing::ContainsRegex("^(49|50|51)\\..*cook27"));
    EXPECT_EQ(page.evaluate("document.querySelectorAll('#callers .callers tbody tr').length"),
              "40");

    pressAll(page, {"1", "/"});
    page.type("work:");
    pressAll(page, {"Enter", "n"});
    EXPECT_EQ(page.textOf("#position"), "2 of 40");
    pressAll(page, {"c", "Enter"});
    EXPECT_THAT(page.textOf("#callers h2"), HasSubstr("cook27"));

    pressAll(page, {"Escape", "2", "i", "/"});
    page.type("work:");
    pressAll(page, {"Enter", "ArrowRight", "ArrowDown"});
    EXPECT_EQ(page.textOf("#detail b"), "Kitchen>>cook27");
    EXPECT_FALSE(page.hasPageFailed());
}

TEST_P(Finding, ASlowdownFirstInADiff) {
    const std::string spin =
        "Kitchen extend [ spin: count [ 1 to: count do: [:each | each + 1] ] ] kitchen work: 30; "
        "spin: ";
    record("before.pprof", spin + "100000");
    record("after.html", spin + "5000000");
    ASSERT_EQ(runSpyglass({"profile", "diff", "before.pprof", "after.html", "-o", "diff.html"},
                          {.directory = folder.path()})
                  .status,
              0);
    Browser page(urlOf("diff.html"), GetParam());
    EXPECT_EQ(page.textOf("#differences tbody td"), "Kitchen>>spin:");
    EXPECT_THAT(page.textOf("#differences"), Not(HasSubstr("work:")));
    page.press("1");
    EXPECT_EQ(page.evaluate("[...document.querySelectorAll('.box.grown')].at(-1).call.frame.name"),
              "Kitchen>>spin:");
    EXPECT_FALSE(page.hasPageFailed());
    EXPECT_THAT(
        runSpyglass({"profile", "diff", "diff.html", "after.html"}, {.directory = folder.path()})
            .err,
        HasSubstr("holds neither"));
}

TEST(ReleasedProfiles, StillOpenInADiff) {
    const TemporaryDirectory folder;
    const std::filesystem::path saved = sourceRoot() / "tests/fixtures/profiles";
    const std::string later = folder.path() / "later.pprof";
    ASSERT_EQ(runSpyglass({"profile", "--virtual-clock", "-o", later, "mill.st", "longer"},
                          {.directory = saved})
                  .status,
              0);
    for (const char* each : {"mill.pprof", "mill.collapsed", "mill.html"}) {
        EXPECT_THAT(runSpyglass({"profile", "diff", saved / each, later}).out,
                    testing::ContainsRegex("total change\n +2.0ms .* Mill>>grind:"))
            << each;
    }
}

INSTANTIATE_TEST_SUITE_P(At, Finding, testing::Values(1280, 375));

}  // namespace
}  // namespace spyglass::test
