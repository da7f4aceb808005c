// `spyglass model`, and the pages that show requests, as a user meets them.
#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "probes/model/file/model_file.h"
#include "tests/support/browser.h"
#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// It has every field of version 1, and must stay readable as it is.
std::string everyField() {
    return sourceRoot() / "tests/fixtures/models/version-1.json";
}

Outcome predict(std::vector<std::string> options, const std::string& file = everyField()) {
    options.insert(options.begin(), {"model", "predict", file, "--requests", "2000"});
    return runSpyglass(options);
}

TEST(ModelFile, LosesNothingWhenItIsWrittenAgain) {
    const std::string text = readFile(everyField());
    EXPECT_EQ(model::writeModel(model::readModel(text)), text);
}

TEST(ModelFile, GetsAnErrorThatNamesTheField) {
    const std::string get = "services.api.operations.get";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"version=2", "version: 2 is newer than the 1"},
        {"version=null", "version: this field is missing"},
        {"services.db.hosts.0=z",
         "services.db.hosts.0: there is no host \"z\". The model has a, b"},
        {"hosts.a.machine=z", "hosts.a.machine: there is no machine \"z\""},
        {"workload.0.operation=api", "workload.0.operation: there is no operation \"api\""},
        {get + ".steps.2.call=db.nope", get + ".steps.2.call: there is no operation \"db.nope\""},
        {"services.db.operations.query.traces.1.0={\"call\": \"api.get\"}",
         "query.traces.1.0.call: the calls form a cycle: api.get -> db.query -> api.get"},
        {get + ".steps.0.cpu.exponential=-1",
         get + ".steps.0.cpu.exponential: expected a time that is not negative, but found -1"},
        {get + ".steps.3={\"cpu\": 1}", get + ".steps: no step unlocks \"stock\""},
        {"services.db.wrokers=2", "services.db.wrokers: there is no such field"},
        {"services.db.workers=1.5", "services.db.workers: expected a whole number"},
        {"workload.0.users=3", "workload.0: expected exactly one of rate, users"},
        {"hosts.a.speed=0", "hosts.a.speed: expected a number from 0.001"},
        {"workload.7.rate=1", "cannot set workload.7.rate=1: that list has 2 entries"},
        {"locks.stok.permits=2", "nothing in the model uses locks.stok"},
        {"workload=[]", "workload: it has no rate and no users"}};
    for (const auto& [setting, complaint] : cases) {
        const Outcome outcome = predict({"--set", setting});
        EXPECT_EQ(outcome.status, 2) << setting;
        EXPECT_THAT(outcome.err, HasSubstr(complaint));
    }
    const TemporaryDirectory folder;
    EXPECT_THAT(predict({}, folder.write("bad.json", "{\n  \"version\": oops")).err,
                HasSubstr("bad.json: line 2, column 14"));
}

TEST(ModelFile, HasNoKeyTwice) {
    const TemporaryDirectory folder;
    const Outcome outcome = predict({}, folder.write("twice.json", R"({"version": 1,
        "workload": [{"rate": 1}, {"rate": 1, // "rate": 2
                                   "r\u0061te": 3}]})"));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("twice.json: line 3: workload.1.rate is there twice"));
    EXPECT_THAT(predict({"--set", R"(hosts.a={"speed": 1, "speed": 2})"}).err,
                HasSubstr("speed is there twice"));
}

TEST(ModelCommands, NameTheWhatIf) {
    const auto out = [](const std::string& command, std::vector<std::string> options) {
        options.insert(options.begin(), {"model", command, everyField(), "--requests", "500"});
        return runSpyglass(options).out;
    };
    EXPECT_THAT(out("show", {}), HasSubstr("At the model's own load"));
    const std::string page = out("show", {"--load", "3", "--set", "note=<b>"});
    EXPECT_THAT(page,
                HasSubstr("At 90.0 requests a second, with --load 3 --set note=&#60;b&#62;<"));
    EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("own load"), HasSubstr(">now<"))));
    EXPECT_THAT(out("capacity", {"--load", "3"}), HasSubstr("times the what-if's"));
}

TEST(ModelCommands, PredictRepeatsItselfAndGivesAnOverloadNoNumber) {
    const std::string json = predict({"--json"}).out;
    EXPECT_EQ(predict({"--json"}).out, json);
    EXPECT_NE(predict({"--json", "--seed", "2"}).out, json);
    const char* shape =
        R"(.stable and (.operations["api.get"] | .throughput > 0 and .p95_ms > .mean_ms)
                           and (.hosts.a.utilization | . > 0 and . < 1))";
    EXPECT_EQ(run({"jq", shape}, {.input = json}).out, "true\n");
    const Outcome overloaded =
        predict({"--json", "--load", "100", "--set", "services.api.queue=null"});
    EXPECT_EQ(run({"jq", "-c", "[.stable, [.. | numbers]]"}, {.input = overloaded.out}).out,
              "[false,[]]\n");
}

TEST(ModelCommands, SaveAWholeFileOrLeaveTheOldOne) {
    const TemporaryDirectory folder;
    const std::string saved = folder.write("plan.json", "old");
    const std::vector<std::string> plan{spyglassProgram(), "model", "plan", everyField(),
                                        "--requests",      "2000",  "-o",   saved};
    std::vector<std::string> limited{"sh", "-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"};
    limited.insert(limited.end(), plan.begin(), plan.end());
    const Outcome failed = run(limited);
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, HasSubstr("File too large"));
    EXPECT_EQ(readFile(saved), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);

    EXPECT_THAT(run(plan).out, HasSubstr("The cheapest plan found"));
    EXPECT_THAT(predict({}, saved).out, HasSubstr("api.get"));
}

TEST(ModelCommands, ForecastSaysWhenALimitIsPassed) {
    const Outcome outcome =
        runSpyglass({"model", "forecast", "-", "--horizon", "3", "--limit", "8", "--json"},
                    {.input = "1\n2\n9\n1\n2\n9\n1\n2\n9\n1\n2\n9\n"});
    EXPECT_EQ(run({"jq", "-c", "[.method, [.forecast[].value], .mae, .limit_step]"},
                  {.input = outcome.out})
                  .out,
              "[\"seasonal naive\",[1,2,9],0,3]\n")
        << outcome;
}

TEST(ModelCommands, ShowDrawsNamesAsText) {
    const TemporaryDirectory folder;
    const std::string page = folder.path() / "model.html";
    const Outcome outcome = runSpyglass(
        {"model", "show", everyField(), "--requests", "2000", "-o", page, "--set",
         R"(services.<b>&amp;={"hosts": ["a"], "operations": {"</svg>": {"steps": []}}})"});
    ASSERT_EQ(outcome.status, 0) << outcome;
    Browser browser("file://" + page);
    EXPECT_EQ(browser.textOf(".service .name"), "<b>&amp;");
    EXPECT_EQ(browser.textOf(".service .operation"), "</svg>");
    EXPECT_EQ(browser.evaluate("document.querySelectorAll('.call:not(.load)').length"), "2");
    EXPECT_EQ(browser.evaluate("document.querySelectorAll('#charts .p95 circle').length > 8"),
              "true");
}

/// A script that serves until the test ends.
struct Serving {
    explicit Serving(std::vector<std::string> arguments) : vm(withProgram(std::move(arguments))) {
        EXPECT_TRUE(vm.waitFor("listening on ") && vm.waitFor("\n")) << vm.outcome();
        url = linesOf(vm.outcome().out).at(0).substr(std::string_view("listening on ").size());
    }

    static std::vector<std::string> withProgram(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), spyglassProgram());
        return arguments;
    }

    Subprocess vm;
    std::string url;
};

TEST(ModelCommands, ExtractJoinsTheShopAndItsDatabase) {
    const std::filesystem::path shop = sourceRoot() / "examples/shop";
    const Serving db({shop / "db.st", "0"});
    const Serving front({shop / "main.st", "0", db.url});
    const std::string frontPid = std::to_string(front.vm.pid());
    EXPECT_EQ(runSpyglass({"model", "extract", "--pid", frontPid, "--seconds", "0.01"}).status, 1);

    Subprocess both({spyglassProgram(), "model", "extract", "--pid", frontPid, "--pid",
                     std::to_string(db.vm.pid())});
    Subprocess one({spyglassProgram(), "model", "extract", "--pid", frontPid});
    ASSERT_TRUE(both.waitFor("watching") && one.waitFor("watching"));
    EXPECT_THAT(runSpyglass({shop / "load.st", front.url, "40", "1"}).out, HasSubstr("mean_ms"));
    both.signal(SIGINT);
    one.signal(SIGINT);

    const model::Model whole = model::readModel(both.finish().out);
    EXPECT_THAT(whole.services.at("db").hosts, ElementsAre("b"));
    EXPECT_EQ(whole.services.at("db").workers, 4);
    EXPECT_EQ(whole.operation("stock.check")->traces.at(0).at(1).target, "db.query");
    EXPECT_EQ(whole.workload.at(0).operation, "http.GET /products/:id");
    EXPECT_FALSE(whole.services.contains("db (remote)"));
    EXPECT_TRUE(model::readModel(one.finish().out).services.at("db (remote)").isRemote);
}

TEST(Observe, ShowsServicesAndWhereASlowRequestsTimeWent) {
    const Serving served({"eval", R"(
        db := (Service named: #db workers: 1) on: #nap do: [:ms | ms milliSeconds wait. ms]; start.
        db workersBetween: 1 and: 4; objectiveP95: 1 second; adviseEvery: 50 milliSeconds.
        Smalltalk os environment at: 'SPYGLASS_OBSERVE_TOKEN' put: 'sesame'.
        server := HttpServer new get: '/<i>' do: [db call: #nap with: 300]; observeAt: '/debug'; listenOn: 0.
        url := 'http://127.0.0.1:', server port printString.
        HttpClient get: url, '/%3Ci%3E'.
        [db decisions isEmpty] whileTrue: [10 milliSeconds wait].
        Transcript showCr: 'listening on http://me:sesame@127.0.0.1:', server port printString, '/debug'.
        server wait)"});
    const std::string metrics = run({"curl", "-s", "--noproxy", "*", served.url + "/metrics"}).out;
    EXPECT_THAT(metrics,
                HasSubstr(R"(service_requests_total{operation="db.nap",outcome="served"} 1)"));
    EXPECT_THAT(metrics, HasSubstr(R"(spyglass_service_wanted_vms{service="db"} )"));
    EXPECT_THAT(metrics, Not(HasSubstr(R"(route="db.nap")")));
    const Outcome check =
        run({sourceRoot() / "scripts/lib/unpacked", "promtool", "check", "metrics"},
            {.input = metrics});
    EXPECT_EQ(check.status, 0) << check;

    Browser page(served.url);
    page.click("#paused");
    EXPECT_THAT(page.textOf("#work"), Not(HasSubstr("debug")));
    const std::string row =
        R"([...document.querySelectorAll('#work tbody')].find(e => e.textContent.startsWith('http.GET /<i>')))";
    EXPECT_EQ(page.evaluate("parseFloat(" + row + ".rows[0].cells[4].textContent) >= 300"), "true");
    page.evaluate(row + ".click()");
    EXPECT_THAT(page.evaluate(row + ".textContent"),
                ContainsRegex("blocked .*status 200.*cpu .* call db.nap [0-9]+"));
    EXPECT_FALSE(page.hasPageFailed());
}

}  // namespace
}  // namespace spyglass::test
