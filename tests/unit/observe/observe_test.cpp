// `--observe`, as curl, promtool, pprof and Chromium find it.
#include <gmock/gmock.h>

#include <deque>

#include "tests/support/browser.h"
#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kSpinner = R"(
    Object subclass: Top [ spin [ <atomic> [true] whileTrue ] ]
    ([Semaphore new wait] spawnNamed: '</script><b>"x') send: 1; send: 2.
    server := HttpServer new get: '/a"\/:id' do: ['ok']; listenOn: 0; yourself.
    HttpClient get: 'http://127.0.0.1:', server port printString, '/a%22%5C/7'.
    [server connectionCount = 0] whileFalse: [1 milliSeconds wait].
    Transcript showCr: 'ready'; flush.
    [Top new spin] forkAt: 80)";

/// The status is the last line of the output.
std::vector<std::string> curl(const std::string& url, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"curl", "-sg", "--noproxy", "*", "-w", "\n%{http_code}", url});
    return options;
}

struct Observed {
    explicit Observed(const std::string& code, const std::string& place = "0",
                      const std::string& token = "")
        : vm({spyglassProgram(), "eval", "--observe", place, code},
             {.environment = {"SPYGLASS_OBSERVE_TOKEN=" + token}}) {
        EXPECT_TRUE(vm.waitFor("http://") && vm.waitFor("ready")) << vm.outcome();
        const std::string line = linesOf(vm.outcome().err).at(0);
        url = "http://127.0.0.1" + line.substr(line.rfind(':'));
    }

    [[nodiscard]] std::string statusOf(const std::string& path,
                                       const std::vector<std::string>& options = {}) const {
        return linesOf(run(curl(url + path, options)).out).back();
    }

    /// Asks until the answer holds the text, since a loaded machine may be slow to get there.
    [[nodiscard]] std::string awaitText(const std::string& path, std::string_view text) const {
        for (;;) {
            const Outcome outcome = run(curl(url + path));
            if (outcome.status != 0 || outcome.out.find(text) != std::string::npos) {
                return outcome.out.substr(0, outcome.out.rfind('\n'));
            }
        }
    }

    Subprocess vm;
    std::string url;
};

TEST(Observe, GivesMetricsThatPromtoolAcceptsWhileTheGuestSpins) {
    const Observed observed(kSpinner);
    const std::string metrics = observed.awaitText("/metrics", "spyglass_stalled 0");
    EXPECT_THAT(metrics, HasSubstr("\nspyglass_longest_mailbox_messages 2\n"));
    EXPECT_THAT(metrics, HasSubstr(R"(_total{route="GET /a\"\\/:id",status="200"} 1)"));
    const Outcome check =
        run({sourceRoot() / "scripts/lib/promtool", "check", "metrics"}, {.input = metrics});
    EXPECT_EQ(check.status, 0) << check;
}

TEST(Observe, SaysWhenTheVmIsStalled) {
    // Nobody reads its standard output, so it blocks there.
    const Observed observed("[Transcript showCr: 'ready'] repeat");
    EXPECT_THAT(observed.awaitText("/metrics", "spyglass_stalled 1"), HasSubstr("heap_used_bytes"));
    EXPECT_EQ(observed.statusOf("/profile?secs=1"), "503");
}

TEST(Observe, ServesPprofWhileOtherProfilesOverlap) {
    const Observed observed(kSpinner);
    std::deque<Subprocess> others;
    for (const std::string mode : {"cpu", "wall", "alloc"}) {
        others.emplace_back(curl(observed.url + "/profile?secs=0.3&mode=" + mode));
    }
    const TemporaryDirectory home;
    const Outcome top =
        run({"go", "tool", "pprof", "-raw", observed.url + "/debug/pprof/profile?seconds=1"},
            {.environment = {"HOME=" + home.path().string()}});
    EXPECT_THAT(top.out, HasSubstr("cpu/nanoseconds")) << top;
    for (Subprocess& other : others) {
        EXPECT_THAT(other.finish().out, StartsWith("Reporting - "));
    }
}

TEST(Observe, RefusesWhatMakesNoSense) {
    const Observed observed("Transcript showCr: 'ready'. 1 hour wait");
    for (const std::string secs : {"x", "-1", "0", "nan", "1e99", "301", "", "1&format=x"}) {
        EXPECT_EQ(observed.statusOf("/profile?secs=" + secs), "400") << secs;
    }
    EXPECT_EQ(observed.statusOf("/nothing"), "404");
    EXPECT_EQ(observed.statusOf("/metrics", {"-XPOST"}), "405");
    EXPECT_EQ(observed.statusOf("/", {"-HHost: 127.0.0.1.example"}), "403");
    const std::string taken = observed.url.substr(observed.url.rfind(':') + 1);
    for (const std::string& place : std::vector<std::string>{taken, "65536", "x", "0.0.0.0:0"}) {
        const Outcome outcome = runSpyglass({"eval", "--observe", place, "1"},
                                            {.environment = {"SPYGLASS_OBSERVE_TOKEN="}});
        EXPECT_EQ(outcome.status, 2) << outcome;
    }
}

TEST(Observe, DemandsTheTokenOffLoopback) {
    const Observed observed("Transcript showCr: 'ready'. 1 hour wait", "0.0.0.0:0", "open:up");
    EXPECT_EQ(observed.statusOf("/"), "401");
    EXPECT_EQ(observed.statusOf("/", {"-HAuthorization: Bearer open:u"}), "401");
    EXPECT_EQ(observed.statusOf("/", {"-HAuthorization: Bearer open:up"}), "200");
    EXPECT_EQ(observed.statusOf("/", {"-uanyone:open:up"}), "200");
}

TEST(Observe, DoesNotHideADeadlock) {
    EXPECT_EQ(runSpyglass({"eval", "--observe", "0", "Semaphore new wait"}).status, 1);
}

TEST(Observe, ShowsNamesAsTextAndTakesAFlameGraph) {
    const Observed observed(kSpinner);
    Browser page(observed.url);
    page.waitUntil("[...document.querySelectorAll('td.mailbox')].some(e => e.textContent == 2)");
    page.click("th.mailbox button");
    EXPECT_EQ(page.textOf("#processes td.name"), "</script><b>\"x");
    page.evaluate("document.querySelector('[name=secs]').value = 0.1");
    page.click("#take");
    page.waitUntil("location.pathname === '/profile' && document.readyState === 'complete'");
    EXPECT_FALSE(page.hasPageFailed());
}

}  // namespace
}  // namespace spyglass::test
