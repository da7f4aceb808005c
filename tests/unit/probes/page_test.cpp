// The HTML page, as a user works it in Chromium.
#include "probes/reports/page/page.h"

#include <gmock/gmock.h>

#include <array>

#include "probes/support/report_text.h"
#include "tests/support/browser.h"
#include "tests/unit/probes/made_up_profile.h"

namespace spyglass::probes {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::array kViews{"flame", "tree", "methods", "source", "processes"};

class OpenPage : test::TemporaryDirectory, public test::Browser {
public:
    explicit OpenPage(const Profile& profile)
        : Browser("file://" + write("profile.html", writePage(profile)).string()) {}
    ~OpenPage() { EXPECT_FALSE(hasPageFailed()); }

    /// The text of each element that the selector finds, each followed by a bar.
    std::string all(const std::string& selector) {
        return evaluate("[...document.querySelectorAll('" + selector +
                        "')].map(each => each.textContent + '|').join('')");
    }

    /// Of the width of the flame graph.
    int percentTakenBy(const std::string& selector) {
        return std::stoi(
            evaluate("Math.round(100 * document.querySelector('" + selector +
                     "').offsetWidth / document.querySelector('.box.root').offsetWidth)"));
    }

    void search(std::string_view query) {
        press("/");
        type(query);
    }
};

TEST(Page, ZoomsByMouseAndByKeys) {
    OpenPage page(bankProfile());
    EXPECT_THAT(page.all("dd"), StartsWith("5.00 s|37,500|100 µs|±0.46 points|1.2%|"));
    EXPECT_EQ(page.percentTakenBy(".box.library"), 10);

    page.click(".box.library");
    EXPECT_EQ(page.all(".box"), "all|auditor|Bank>>audit|Array>>do:|");
    EXPECT_EQ(page.percentTakenBy(".box.library"), 100);
    EXPECT_THAT(page.textOf("#detail"), HasSubstr("total 10.0% (500 ms)"));

    for (const char* key : {"Escape", "ArrowDown", "ArrowDown", "Enter"}) {
        page.press(key);
    }
    EXPECT_EQ(page.all(".box"), "all|main|Bank>>run|Account>>deposit:|");
}

TEST(Page, SearchesAndGivesTheShareThatMatches) {
    OpenPage page(bankProfile());
    page.search("bank>>");
    EXPECT_EQ(page.all(".box.match"), "Bank>>run|Bank>>audit|");
    EXPECT_EQ(page.textOf("#matched"), "Matched 75.0% (3.75 s)");
    page.press("Escape");
    EXPECT_EQ(page.all(".box.match"), "");

    page.search("/run$|deposit/");
    EXPECT_EQ(page.textOf("#matched"), "Matched 65.0% (3.25 s)");
    page.click("#methods-tab");
    EXPECT_EQ(page.all("#methods .name"), "Account>>deposit:|Bank>>run|");
}

TEST(Page, FiltersByProcess) {
    Profile profile = bankProfile();
    addStack(profile, {"(off cpu)"}, 2000 * kMillisecond, 0);
    OpenPage page(profile);
    page.click("#hide-idle");
    EXPECT_EQ(page.percentTakenBy(".box.library"), 13);

    page.click("#processes-tab");
    EXPECT_THAT(page.all("#processes td"), HasSubstr("|2,400|auditor|1,200 processes|"));
    page.click("#processes tr:nth-child(2) .link");
    EXPECT_EQ(page.all("option:checked"), "auditor|");
    EXPECT_EQ(page.all(".box"), "all|auditor|Bank>>audit|Array>>do:|");

    page.evaluate(
        "(menu => (menu.selectedIndex = 1, menu.dispatchEvent(new "
        "Event('change'))))(document.querySelector('select'))");
    EXPECT_EQ(page.all(".box"), "all|main|Bank>>run|Account>>deposit:|");
}

TEST(Page, LeadsFromTheTreeToTheSourceAndSortsMethods) {
    OpenPage page(bankProfile());
    for (const char* key : {"2", "ArrowDown", "ArrowDown"}) {
        page.press(key);
    }
    EXPECT_EQ(page.all("#tree .chosen td"), "65.0%|3.25 s|5.0%|250 ms|▾Bank>>run|bank.st:1|");
    page.press("ArrowLeft");
    EXPECT_THAT(page.all("#tree .name"), Not(HasSubstr("deposit")));

    page.press("s");
    EXPECT_EQ(page.all("#source tr:nth-child(3) td"),
              "5.0%|250 ms|25.0%|1.25 s|3|    account    deposit: 2.|");

    page.press("3");
    EXPECT_THAT(page.all("#methods .name"), StartsWith("Account>>deposit:|"));
    page.click(".by-total");
    EXPECT_THAT(page.all("#methods .name"), StartsWith("Bank>>run|"));
}

TEST(Page, KeepsNamesAsText) {
    OpenPage page(hostileProfile());
    for (const std::string view : kViews) {
        page.click("#" + view + "-tab");
        const std::string shown = page.all(view == "source" ? ".files button" : "#" + view);
        for (const std::string& name : hostileNames()) {
            // A file goes by the last part of its path.
            const std::string text =
                printable(view == "source" ? name.substr(name.rfind('/') + 1) : name);
            EXPECT_THAT(shown, HasSubstr(text)) << view;
        }
    }
    EXPECT_EQ(page.evaluate("[window.isBroken, document.images.length, document.scripts.length]"),
              ",0,3");
}

TEST(Page, CountsDeepRecursionOnceFoldedOrNot) {
    OpenPage page(recursiveProfile(10'000));
    EXPECT_EQ(page.all(".box"), "all|main|Deep>>even|Deep>>odd|Deep>>even|");
    page.click("#fold");
    page.search("deep");
    EXPECT_EQ(page.textOf("#matched"), "Matched 100.0% (10.0 s)");

    page.evaluate("document.querySelector('#flame').scrollTop = 22 * 9000");
    page.waitUntil("!document.querySelector('.box.root') && document.querySelector('.box')");
    EXPECT_EQ(page.evaluate("document.querySelectorAll('.box').length < 100"), "true");

    page.click("#methods-tab");
    EXPECT_THAT(page.all("#methods td"), StartsWith("50.0%|5.00 s|100.0%|10.0 s|Deep>>even|"));
}

TEST(Page, ChargesAClassToTheMethodThatMadeIt) {
    Profile profile{.mode = ProfileMode::Alloc};
    addStack(profile, {"main", {"Bank>>run", 2}, "(Account)"}, 3000);
    OpenPage page(profile);
    page.press("3");
    EXPECT_EQ(page.all("#methods td"),
              "100.0%|3.00 kB|100.0%|3.00 kB|Bank>>run|bank.st:1|"
              "100.0%|3.00 kB|100.0%|3.00 kB|(Account)||");
}

TEST(Page, ShowsEveryViewOfAnEmptyProfile) {
    OpenPage page({.mode = ProfileMode::Calls});
    EXPECT_EQ(page.textOf("#flame"), "Nothing was recorded.");
    for (const std::string view : kViews) {
        page.click("#" + view + "-tab");
        page.press("ArrowDown");
        page.press("Enter");
    }
}

}  // namespace
}  // namespace spyglass::probes
