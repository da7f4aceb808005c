// The solver against queueing theory, and the searches that are built on it.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

#include "probes/model/file/model_file.h"
#include "probes/model/solver/capacity.h"
#include "probes/model/solver/planner.h"

namespace spyglass::model {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;
using Settings = std::vector<std::string>;

/// M/M/1 at 80%. `other` has no load until a setting gives it some.
Model modelWith(const Settings& settings) {
    return readModel(R"({"version": 1, "hosts": {"a": {}, "b": {}},
        "services": {
          "api": {"hosts": ["a"], "operations": {"get": {"steps": [{"cpu": {"exponential": 10}}]}}},
          "other": {"hosts": ["a"], "operations": {"get": {"steps": [{"cpu": {"exponential": 10}}]}}}},
        "workload": [{"operation": "api.get", "rate": 80}]})",
                     settings);
}

std::string steps(std::string_view list, std::string_view service = "api") {
    return fmt::format("services.{}.operations.get.steps=[{}]", service, list);
}

Settings operator+(Settings settings, const Settings& more) {
    settings.insert(settings.end(), more.begin(), more.end());
    return settings;
}

const Settings kTandem{steps(R"({"cpu": {"exponential": 10}}, {"call": "other.get"})"),
                       steps(R"({"cpu": {"exponential": 5}})", "other"),
                       R"(services.other.hosts=["b"])",
                       "services.api.workers=1000",
                       "services.other.workers=1000",
                       "workload.0.rate=50"};
const std::string kWaiting = steps(R"({"wait": {"exponential": 20}})");
const std::string kOtherLoad = R"(workload.1={"operation": "other.get", "rate": 40})";

Prediction predictWith(const Settings& settings, std::int64_t requests = 1'000'000) {
    return predict(modelWith(settings), {.requests = requests});
}

double meanOf(const Prediction& prediction, const std::string& operation = "api.get") {
    return prediction.operations.at(operation).mean.value.count();
}

MATCHER_P(isWithin3PercentOf, expected, "") {
    return std::abs(arg / expected - 1) <= 0.03;
}

TEST(ClosedForms, OneWorker) {
    const Prediction prediction = predictWith({});
    const Response& response = prediction.operations.at("api.get");
    EXPECT_THAT(meanOf(prediction), isWithin3PercentOf(50.0));
    EXPECT_THAT(response.p95.value.count(), isWithin3PercentOf(149.8));
    EXPECT_THAT(response.throughput, isWithin3PercentOf(80.0));
    EXPECT_THAT(prediction.utilization.hosts.at("a"), isWithin3PercentOf(0.8));
}

TEST(ClosedForms, SpeedReplicasAndConstantDemand) {
    EXPECT_THAT(meanOf(predictWith({"hosts.a.speed=2"})), isWithin3PercentOf(8.333));
    EXPECT_THAT(meanOf(predictWith({R"(services.api.hosts=["a", "b"])"})),
                isWithin3PercentOf(16.667));
    EXPECT_THAT(meanOf(predictWith({steps(R"({"cpu": {"constant": 10}})")})),
                isWithin3PercentOf(30.0));
}

TEST(ClosedForms, TwoPriorities) {
    const Prediction prediction =
        predictWith({"workload.0.rate=40", kOtherLoad, "services.api.priority=50"});
    EXPECT_THAT(meanOf(prediction), isWithin3PercentOf(16.667));
    EXPECT_THAT(meanOf(prediction, "other.get"), isWithin3PercentOf(83.333));
}

TEST(ClosedForms, WorkersThatWait) {
    EXPECT_THAT(meanOf(predictWith({kWaiting, "services.api.workers=2"})),
                isWithin3PercentOf(55.556));
    EXPECT_THAT(meanOf(predictWith({kWaiting, "services.api.workers=3"})),
                isWithin3PercentOf(23.911));
}

TEST(ClosedForms, TwoHostsInTandem) {
    EXPECT_THAT(meanOf(predictWith(kTandem)), isWithin3PercentOf(26.667));
    const Prediction closed = predictWith(
        kTandem +
        Settings{
            R"(workload.0={"operation": "api.get", "users": 10, "think": {"exponential": 100}})"});
    EXPECT_THAT(meanOf(closed), isWithin3PercentOf(33.178));
    EXPECT_THAT(closed.operations.at("api.get").throughput, isWithin3PercentOf(75.087));
}

TEST(ClosedForms, SlicesShareTheProcessorAndForksDoNot) {
    const Settings many{steps(R"({"cpu": 40})"), "workload.0.rate=12.5",
                        "services.api.workers=100"};
    EXPECT_THAT(meanOf(predictWith(many, 100'000)), isWithin3PercentOf(80.0));
    EXPECT_THAT(meanOf(predictWith(many + Settings{"services.api.sliced=false"}, 100'000)),
                isWithin3PercentOf(60.0));
}

TEST(ClosedForms, HostsOnOneCoreAreOneProcessor) {
    const Prediction prediction =
        predictWith({R"(services.api.hosts=["a", "b"])", "workload.0.rate=50", "machines.m.cores=1",
                     "hosts.a.machine=m", "hosts.b.machine=m"},
                    200'000);
    EXPECT_THAT(meanOf(prediction), isWithin3PercentOf(20.0));
    EXPECT_THAT(prediction.utilization.machines.at("m"), isWithin3PercentOf(0.5));
}

TEST(ClosedForms, ALockIsAQueueOfItsOwn) {
    const Settings locked{steps(R"({"lock": "x"}, {"wait": {"exponential": 20}}, {"unlock": "x"})"),
                          "services.api.workers=unlimited"};
    EXPECT_THAT(meanOf(predictWith(locked + Settings{"workload.0.rate=25"}, 200'000)),
                isWithin3PercentOf(40.0));
    EXPECT_THAT(meanOf(predictWith(locked + Settings{"locks.x.permits=3"}, 200'000)),
                isWithin3PercentOf(23.911));
}

TEST(ClosedForms, AFullQueueRefusesAndFreesTheCallersLock) {
    // Erlang's loss formula, for two workers offered twice what one could do.
    const Prediction prediction = predictWith(
        {steps(R"({"lock": "x"}, {"call": "other.get"}, {"unlock": "x"})"),
         steps(R"({"wait": 20})", "other"), "services.api.workers=unlimited", "locks.x.permits=10",
         "services.other.workers=2", "services.other.queue=0", "workload.0.rate=100"},
        100'000);
    EXPECT_THAT(prediction.operations.at("api.get").refusedShare, isWithin3PercentOf(0.4));
    EXPECT_THAT(meanOf(prediction), isWithin3PercentOf(20.0));
}

TEST(Solver, ChargesALinkOnlyBetweenHostsAndWaitsForNoCast) {
    const Settings calling{steps(R"({"call": "other.get"}, {"cast": "other.get", "chance": 0.5})"),
                           steps(R"({"wait": 100})", "other"), "workload.0.rate=0.01",
                           "services.other.workers=9",
                           R"(link={"latency": 10, "send": 1, "receive": 2})"};
    EXPECT_NEAR(meanOf(predictWith(calling, 10'000)), 100, 0.3);
    const Prediction far = predictWith(calling + Settings{R"(services.other.hosts=["b"])"}, 10'000);
    EXPECT_NEAR(meanOf(far), 100 + 2 * 10 + 1 + 2 + 0.5, 0.3);
    EXPECT_THAT(far.operations.at("other.get").throughput, isWithin3PercentOf(0.015));
}

TEST(Solver, IntervalsHoldTheTruthMostOfTheTime) {
    int hits = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Estimate mean = predict(modelWith({"workload.0.rate=50"}), {20'000, seed})
                                  .operations.at("api.get")
                                  .mean;
        EXPECT_LT(mean.margin, Milliseconds(2));
        hits += std::chrono::abs(mean.value - Milliseconds(20)) <= mean.margin ? 1 : 0;
    }
    EXPECT_GE(hits, 34);
}

TEST(Solver, NamesWhatIsOverloaded) {
    const auto overloadWith = [](const Settings& settings) {
        const Prediction prediction = predictWith(settings, 50'000);
        EXPECT_TRUE(prediction.operations.empty());
        return prediction.overload;
    };
    EXPECT_THAT(overloadWith({"workload.0.rate=100"}), Optional(HasSubstr("host a")));
    EXPECT_THAT(overloadWith({kWaiting}), Optional(HasSubstr("api has too few workers")));
    EXPECT_THAT(overloadWith({kOtherLoad, R"(services.other.hosts=["b"])", "machines.m.cores=1",
                              "hosts.a.machine=m", "hosts.b.machine=m"}),
                Optional(HasSubstr("machine m")));
    EXPECT_THAT(overloadWith({steps(R"({"lock": "x"}, {"wait": 13}, {"unlock": "x"})"),
                              "services.api.workers=unlimited"}),
                Optional(HasSubstr("lock x")));
    // Only the queueing at `other` keeps the one worker of `api` too long.
    EXPECT_THAT(overloadWith({steps(R"({"wait": 5}, {"call": "other.get"})"), "workload.0.rate=55",
                              kOtherLoad, "services.other.workers=50"}),
                Optional(HasSubstr("the workers of api")));
    EXPECT_THAT(
        overloadWith({steps(R"({"lock": "x"}, {"lock": "x"}, {"unlock": "x"}, {"unlock": "x"})"),
                      R"(workload.0={"operation": "api.get", "users": 1})"}),
        Optional(HasSubstr("lock x")));
}

TEST(Solver, FindsOverloadsThatHide) {
    const std::string lock = steps(R"({"lock": "x"}, {"wait": 12.51}, {"unlock": "x"})");
    EXPECT_TRUE(predictWith({lock, "services.api.workers=unlimited"}, 1000).overload);
    EXPECT_TRUE(
        predictWith({"services.api.queue=1000000", "workload.0.rate=110"}, 50'000).overload);
    EXPECT_TRUE(
        predictWith({steps(R"({"cast": "other.get"})"),
                     R"(workload.0={"operation": "api.get", "users": 5000, "think": 45000})"},
                    50'000)
            .overload);
}

TEST(Solver, WarmsUpForSlowOperationsAndOwnsUpToRareOnes) {
    const Prediction prediction = predictWith(
        {steps(R"({"wait": 30000}, {"cpu": 0.9}, {"call": "other.get", "chance": 1e-12})"),
         "services.api.workers=unlimited", "workload.0.rate=1000"},
        20'000);
    EXPECT_THAT(prediction.utilization.hosts.at("a"), isWithin3PercentOf(0.9));
    EXPECT_THAT(prediction.unmeasured, ElementsAre("other.get"));
}

TEST(Solver, ReportsByItsWorkAndNotByItsRequests) {
    std::string calls = R"({"cpu": 1})";
    for (int count = 0; count < 1000; ++count) {
        calls += R"(, {"call": "other.get"})";
    }
    int reports = 0;
    predict(modelWith({steps(calls), "workload.0.rate=0.001"}),
            {.requests = 1000, .progress = [&](double /*share*/) { reports += 1; }});
    EXPECT_GT(reports, 40);
}

TEST(Capacity, FindsTheLoadAndItsBottleneck) {
    const SolverOptions options{.requests = 50'000};
    const Objectives objective{{"api.get", Milliseconds(100)}};
    const Capacity capacity = findCapacity(modelWith({}), objective, options);
    EXPECT_THAT(capacity.model.workload[0].rate, isWithin3PercentOf(100 - std::log(20) / 0.1));
    EXPECT_EQ(bottleneckOf(capacity.prediction.utilization).kind, "host");
    const Capacity waiting = findCapacity(modelWith({kWaiting}), objective, options);
    EXPECT_EQ(bottleneckOf(waiting.prediction.utilization).kind, "workers");
    EXPECT_EQ(findCapacity(modelWith({}), {{"api.get", Milliseconds(20)}}, options).load, 0);
}

Plan planWith(const Settings& settings, double p95) {
    return findPlan(modelWith(settings), {{"api.get", Milliseconds(p95)}}, {.requests = 20'000});
}

TEST(Plan, TakesTheFewestWorkersAndHosts) {
    const Plan pool = planWith({kWaiting, "services.api.workers=50"}, 90);
    EXPECT_EQ(pool.model.services.at("api").workers, 3);
    EXPECT_EQ(costOf(pool.model), 1);

    // On n hosts the p95 is 3000 / (100 - 240 / n): 75 ms on four, and 58 on five.
    const Plan replicas = planWith({"workload.0.rate=240"}, 67);
    EXPECT_THAT(replicas.model.services.at("api").hosts,
                ElementsAre("a", "b", "new-1", "new-2", "new-3"));

    const Plan moved = planWith({"hosts.b.speed=4", "hosts.b.cost=1.5"}, 67);
    EXPECT_THAT(moved.model.services.at("api").hosts, ElementsAre("b"));
    EXPECT_EQ(costOf(moved.model), 1.5);
}

TEST(Plan, KeepsToItsBoundsAndTactics) {
    const Plan bounded = planWith({kWaiting, "adaptation.bounds.api.workers=[1, 2]"}, 90);
    EXPECT_EQ(bounded.model.services.at("api").hosts.size(), 2);
    EXPECT_THAT(planWith({R"(adaptation.tactics=["workers", "move"])"}, 67).failure,
                Optional(HasSubstr("tactics")));
    EXPECT_THAT(planWith({"adaptation.bounds.api.pinned=true", "hosts.b.speed=4"}, 67).failure,
                Optional(HasSubstr("bounds")));
    EXPECT_THAT(planWith({}, 20).failure, Optional(HasSubstr("even with no load")));
}

}  // namespace
}  // namespace spyglass::model
