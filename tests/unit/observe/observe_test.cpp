// `--observe`, as curl, promtool, pprof and Chromium find it.
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <deque>

#include "tests/support/browser.h"
#include "tests/support/spyglass.h"
#include "tests/unit/observe/observed.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kSpinner = R"(
    Object subclass: Top [ spin [ <atomic> [true] whileTrue ] ]
    ([Semaphore new wait] spawnNamed: '</script><b>"x') send: 1; send: 2.
    server := HttpServer new get: '/a"\/:id' do: ['ok']; listenOn: 0; yourself.
    HttpClient new header: 'Connection' put: 'close';
        get: 'http://127.0.0.1:', server port printString, '/a%22%5C/7'.
    [server connectionCount = 0] whileFalse: [1 milliSeconds wait].
    Transcript showCr: 'ready'; flush.
    [Top new spin] forkAt: 80)";

TEST(Observe, GivesMetricsThatPromtoolAcceptsWhileTheGuestSpins) {
    const Observed observed(kSpinner);
    const std::string metrics = observed.awaitText("/metrics", "spyglass_stalled 0");
    EXPECT_THAT(metrics, HasSubstr("\nspyglass_longest_mailbox_messages 2\n"));
    EXPECT_THAT(metrics, HasSubstr(R"(_total{route="GET /a\"\\/:id",status="200"} 1)"));
    const Outcome check =
        run({sourceRoot() / "scripts/lib/unpacked", "promtool", "check", "metrics"},
            {.input = metrics});
    EXPECT_EQ(check.status, 0) << check;
}

TEST(Observe, SaysWhenTheVmIsStalled) {
    // Inside an atomic method, the VM's own thread does the arithmetic, which takes minutes.
    const Observed observed(R"(
        Transcript showCr: 'ready'; flush.
        100 milliSeconds wait.
        [((1 << 216091) - 1) isPrime] valueUnpreemptively)");
    EXPECT_THAT(observed.awaitText("/metrics", "\nspyglass_stalled 1"),
                HasSubstr("heap_used_bytes"));
    EXPECT_EQ(observed.statusOf("/profile?secs=1"), "503");
}

TEST(Observe, CountsStallsByTheirCause) {
    const Observed observed(R"(
        Object subclass: Hog [ spin [ <atomic> 1 to: 5000000 do: [:each | each * each] ] ]
        'ready' displayNl.
        [Hog new spin. 10 milliSeconds wait] repeat)");
    const std::string metrics =
        observed.awaitText("/metrics", R"(stalls_total{cause="Hog>>spin"})");
    EXPECT_THAT(metrics,
                testing::ContainsRegex(
                    R"(spyglass_scheduler_stall_seconds_total\{cause="Hog>>spin"\} [0-9])"));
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
    const Observed observed(kIdler);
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

TEST(Observe, DemandsATokenThatIsSet) {
    for (const std::string place : {"0", "0.0.0.0:0"}) {
        const Observed observed(kIdler, place, "open:up");
        EXPECT_EQ(observed.statusOf("/"), "401");
        EXPECT_EQ(observed.statusOf("/metrics"), "401");
        EXPECT_EQ(observed.statusOf("/", {"-HAuthorization: Bearer open:u"}), "401");
        EXPECT_EQ(observed.statusOf("/", {"-HAuthorization: Bearer open:up"}), "200");
        EXPECT_EQ(observed.statusOf("/", {"-uanyone:open:up"}), "200");
        EXPECT_EQ(observed.statusOf("/", {"-uanyone:open:up", "-HOrigin: null"}), "403");
    }
}

TEST(Observe, RefusesOtherOriginsAndProxies) {
    const Observed observed(kIdler);
    for (const std::string field :
         {"Sec-Fetch-Site: cross-site", "Sec-Fetch-Site: same-site", "Origin: null",
          "Origin: http://127.0.0.1:1", "Referer: http://site.example/", "Host: site.example",
          "Via: 1.1 proxy", "X-Real-IP: 192.0.2.1", "X-Forwarded-For: 192.0.2.1"}) {
        EXPECT_EQ(observed.statusOf("/profile?secs=0.001", {"-H" + field}), "403") << field;
    }
    EXPECT_EQ(observed.statusOf("/profile?secs=0.001",
                                {"-HSec-Fetch-Site: same-origin", "-HOrigin: " + observed.url,
                                 "-HReferer: " + observed.url + "/"}),
              "200");
}

TEST(Observe, GivesOtherUsersOnlyTheMetrics) {
    if (geteuid() != 0) GTEST_SKIP() << "acting as other users needs root";
    for (const std::string place : {"0", "[::ffff:127.0.0.1]:0"}) {
        const Observed observed(kIdler, place);
        for (const std::string path :
             {"/", "/?format=json", "/profile?secs=0.001", "/debug/pprof/allocs?secs=0.001"}) {
            EXPECT_EQ(observed.statusFor("60001", path), "403") << path;
            EXPECT_EQ(observed.statusFor("0", path), "200") << path;
        }
        EXPECT_EQ(observed.statusFor("60001", "/metrics"), "200");
    }
}

TEST(Observe, RefusesUsersThatItsNamespaceDoesNotMap) {
    if (geteuid() != 0 || run({"unshare", "--map-user=65534", "true"}).status != 0) {
        GTEST_SKIP() << "this needs root, and user namespaces";
    }
    const Observed nobody(kIdler, "0", "", {"unshare", "--map-user=65534", spyglassProgram()});
    EXPECT_EQ(nobody.statusFor("60001", "/"), "403");
    const Observed mapped(kIdler, "0", "", {"unshare", "--map-user=1000", spyglassProgram()});
    EXPECT_EQ(mapped.statusFor("60001", "/"), "403");
    EXPECT_EQ(mapped.statusFor("0", "/"), "200");
}

TEST(Observe, SendsAProfileInFlightWhenTheProgramEnds) {
    Observed observed(kIdler);
    Subprocess client(curl(observed.url + "/profile?secs=300", {"-v"}));
    ASSERT_TRUE(client.waitFor("> GET"));
    ASSERT_EQ(observed.statusOf("/profile?secs=0.001"), "200") << "so the first has been read";
    observed.vm.signal(SIGTERM);
    EXPECT_THAT(client.finish().out, StartsWith("Reporting - "));
    EXPECT_FALSE(observed.vm.finish().timedOut);
}

TEST(Observe, DoesNotHideADeadlock) {
    EXPECT_EQ(runSpyglass({"eval", "--observe", "0", "Semaphore new wait"}).status, 1);
}

TEST(Observe, ShowsNamesAsTextAndTakesAFlameGraph) {
    const Observed observed(kSpinner);
    Browser page(observed.url);
    page.waitUntil("[...document.querySelectorAll('td.mailbox')].some(e => e.textContent == 2)");
    page.click("th.mailbox button");
    page.waitUntil("document.querySelector('#processes td.mailbox').textContent == 2");
    EXPECT_EQ(page.textOf("#processes td.name"), "</script><b>\"x");
    page.evaluate("document.querySelector('[name=secs]').value = 0.1");
    page.click("#take");
    page.waitUntil("document.querySelector('#open[href]')");
    page.evaluate("location = document.querySelector('#open').href");
    page.waitUntil("document.querySelector('#flame .box')");
    page.click("#tree-tab");
    page.evaluate("history.back()");
    page.waitUntil("!document.querySelector('#flame').hidden");
    EXPECT_FALSE(page.hasPageFailed());
}

}  // namespace
}  // namespace spyglass::test
