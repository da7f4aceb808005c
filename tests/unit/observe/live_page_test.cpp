// The live page, as a user works it in Chromium on a wide screen and on a narrow one.
#include <csignal>

#include "tests/support/browser.h"
#include "tests/unit/observe/observed.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

constexpr const char* kCrowdedShop = R"(
    1 to: 400 do: [:each | [Semaphore new wait] spawnNamed: 'idler ' , each printString].
    clerk := [[Process receive in: [:call | 20000 factorial. call reply: 1]] repeat] spawnNamed: 'clerk'.
    stuck := (Service named: #stuck workers: 1) on: #hang do: [Semaphore new wait]; start.
    197 timesRepeat: [stuck cast: #hang].
    server := HttpServer new get: '/ask' do: [clerk call: 1]; listenOn: 0; yourself.
    HttpClient get: 'http://127.0.0.1:' , server port printString , '/ask'.
    Transcript showCr: 'ready'. 1 hour wait)";

class LivePage : public testing::TestWithParam<int> {};

TEST_P(LivePage, WarnsOfAStoppedVmWhereverItIsScrolled) {
    const Observed observed(kCrowdedShop);
    Browser page(observed.url, GetParam());
    EXPECT_EQ(page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "true");
    page.evaluate("scrollTo(0, 3000)");
    observed.vm.signal(SIGSTOP);
    page.waitUntil(
        "scrollY > 2000 && document.elementFromPoint(100, 10).textContent.includes('stopped or "
        "frozen')");
    observed.vm.signal(SIGCONT);
    page.waitUntil("document.querySelector('#notice').hidden");
    EXPECT_FALSE(page.hasPageFailed());
}

TEST_P(LivePage, ShowsQueuesRequestsAndAnyProcess) {
    const Observed observed(kCrowdedShop);
    Browser page(observed.url, GetParam());
    page.waitUntil("document.querySelector('#services td.queue')?.textContent === '196'");
    EXPECT_EQ(page.textOf("#flight td.name"), "stuck.hang");
    page.click("#work td.name");
    EXPECT_THAT(page.textOf("#work td.more"), testing::ContainsRegex("status 200.*wait"));

    page.click("#filter");
    page.type("IDLER 399");
    page.waitUntil("document.querySelector('#shown').textContent.startsWith('1 of 1 ')");
    const std::string row = "[...document.querySelectorAll('#processes tr[tabindex]')][0]";
    page.evaluate(row + ".focus()");
    page.press("Enter");
    page.evaluate("new Promise(resolve => setTimeout(resolve, 1500))");
    EXPECT_EQ(page.evaluate("document.activeElement === " + row), "true");
    EXPECT_THAT(page.evaluate(row + ".nextElementSibling.innerText"), HasSubstr("Semaphore>>wait"));
    EXPECT_FALSE(page.hasPageFailed());
}

INSTANTIATE_TEST_SUITE_P(At, LivePage, testing::Values(1280, 375));

TEST(LiveRows, AddUpToTheBusyTimeWithProcessesThatHaveEnded) {
    const Observed observed(R"(
        Transcript showCr: 'ready'.
        [([3000 factorial printString] spawnNamed: 'visitor') join. 1 milliSeconds wait] repeat)");
    Browser page(observed.url);
    const std::string shareOf = "parseFloat(row.querySelector('td.share').textContent)";
    const std::string rows = "[...document.querySelectorAll('#processes tbody')]";
    page.waitUntil(
        rows + ".some((row, index) => index === 0 && row.textContent.includes('visitorended'))");
    EXPECT_EQ(page.evaluate(
                  "Math.abs(" + rows + ".reduce((sum, row) => sum + " + shareOf +
                  ", 0) - parseFloat(document.querySelector('#busy').textContent.slice(5))) < 1"),
              "true");
}

TEST(KeptProfile, OpensASpikeThatHasPassedFromItsChart) {
    const Observed observed(R"(
        Object subclass: Kettle [ boil [ | end | end := Time millisecondClockValue + 400.
            [Time millisecondClockValue < end] whileTrue: [] ] ].
        1200 milliSeconds wait. Kettle new boil. 2500 milliSeconds wait.
        Transcript showCr: 'ready'. 1 hour wait)",
                            "0", "", {spyglassProgram()}, {"--keep-profile"});
    Browser page(observed.url);
    page.evaluate("location = document.querySelector('#charts a').href");
    page.waitUntil("document.querySelector('#flame .box')");
    EXPECT_THAT(page.textOf("#flame"), HasSubstr("Kettle>>boil"));
    EXPECT_EQ(page.evaluate("document.querySelector('#whole').hidden"), "false");
    EXPECT_FALSE(page.hasPageFailed());
    EXPECT_THAT(run(curl(observed.url + "/history?to=1")).out, HasSubstr("nothing is kept"));
    EXPECT_THAT(run(curl(Observed(kIdler).url + "/history")).out, HasSubstr("--keep-profile"));
}

}  // namespace
}  // namespace spyglass::test
