// Services over a NATS broker: calls, jobs, TLS and credentials, and the model of several VMs.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/unit/services/nats_server.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kShop = R"(
    tries := Bag new.
    say := [:text | Transcript showCr: text; flush].
    shop := Service named: #shop workers: 2.
    shop
        on: #who do: [Smalltalk os processId];
        on: #'echo.back' do: [:it | it];
        on: #trace do: [RequestTrace id];
        on: #fail do: [:it | Error signal: 'secret ' , it];
        on: #hang do: [:it | say value: 'began ' , it. 1 hour wait];
        on: #say do: [:it | say value: 'said ' , it , ' in ' , RequestTrace id];
        on: #flaky do: [:it |
            (tries add: it; occurrencesOf: it) < 3 ifTrue: [Error signal: 'not yet'].
            say value: 'managed ' , it];
        jobAttempts: 3 firstPause: 10 milliSeconds.)";

std::vector<std::string> commandFor(const std::string& code, const std::string& url) {
    return {spyglassProgram(), "eval", "url := '" + url + "'. " + code};
}

class ShopVm : public Subprocess {
public:
    explicit ShopVm(const std::string& url, const std::string& changes = "")
        : Subprocess(commandFor(
              std::string(kShop) + changes + " shop serveAt: url. say value: 'serving'. shop wait",
              url)) {
        EXPECT_TRUE(waitFor("serving\n")) << outcome();
    }
};

/// What the code answers, in a VM whose `far` is the shop. For an error, its class and its text.
std::string answerAt(const std::string& url, const std::string& code) {
    return run(commandFor(
                   "[far := Service named: #shop at: url. " + code +
                       "] on: Error do: [:error | error class name , ': ' , error messageText]",
                   url))
        .out;
}

TEST(Nats, BalancesCallsOverTheVmsThatAreLeft) {
    const NatsServer broker;
    EXPECT_THAT(answerAt(broker.url(), "far call: #who"),
                HasSubstr("ServiceStopped: No VM serves shop"));
    ShopVm first(broker.url());
    const ShopVm second(broker.url());
    const std::string count = "((1 to: 60) collect: [:each | far call: #who]) asSet size";
    EXPECT_EQ(answerAt(broker.url(), count), "2\n");
    first.signal(SIGTERM);
    EXPECT_EQ(first.finish().status, 0);
    EXPECT_EQ(answerAt(broker.url(), count), "1\n");
}

TEST(Nats, CarriesValuesErrorsAndTheTraceId) {
    const NatsServer broker;
    ShopVm shop(broker.url());
    const auto answer = [&](const std::string& code) { return answerAt(broker.url(), code); };
    EXPECT_EQ(answer("far call: #'echo.back' with: #(1 'é€' nil)"), "#(1 'é€' nil)\n");
    EXPECT_THAT(answer("far call: #nothing"), HasSubstr("UnknownOperation"));
    EXPECT_THAT(answer("far call: #fail with: 'x'"),
                testing::AllOf(HasSubstr("RemoteServiceError"), Not(HasSubstr("secret"))));
    EXPECT_THAT(answer("far call: #'echo.back' with: (String new: 2000000 withAll: $a)"),
                HasSubstr("that the broker takes"));
    EXPECT_THAT(answer("far call: #hang with: 'x' timeout: 300 milliSeconds"),
                HasSubstr("TimedOut"));
    const std::string id = answer(R"((Service named: #front workers: 1) on: #go do: [
        far cast: #say with: 'cast'; enqueue: #say with: 'job'.
        (far call: #trace) = RequestTrace id ifTrue: [RequestTrace id]]; start; call: #go)");
    ASSERT_THAT(id, testing::MatchesRegex("'[0-9a-f]{32}'\n"));
    EXPECT_TRUE(shop.waitFor("said cast in " + id.substr(1, 32)));
    EXPECT_TRUE(shop.waitFor("said job in " + id.substr(1, 32)));
}

TEST(Nats, KeepsJobsThroughACrashOfTheBrokerAndOfAWorker) {
    NatsServer broker;
    EXPECT_EQ(answerAt(broker.url(), "far enqueue: #hang with: 'job'. 1"), "1\n");
    broker.kill();
    EXPECT_THAT(answerAt(broker.url(), "far call: #who"),
                HasSubstr("BrokerUnavailable: Cannot reach nats://"));
    broker.start();
    {
        ShopVm doomed(broker.url());
        ASSERT_TRUE(doomed.waitFor("began job"));
    }
    ShopVm heir(broker.url(), "shop on: #hang do: [:it | say value: 'finished ' , it].");
    EXPECT_TRUE(heir.waitFor("finished job"));
    broker.kill();
    broker.start();
    ASSERT_TRUE(heir.waitFor("Connected to"));
    EXPECT_EQ(answerAt(broker.url(), "far enqueue: #say with: 'again'. 1"), "1\n");
    EXPECT_TRUE(heir.waitFor("said again"));
}

TEST(Nats, RetriesAJobAndThenPutsItAside) {
    const NatsServer broker;
    ShopVm shop(broker.url(), "shop jobAttempts: 2 firstPause: 10 milliSeconds.");
    EXPECT_EQ(
        answerAt(broker.url(), "2 timesRepeat: [far enqueue: #flaky with: 'tea' id: 'once']. 1"),
        "1\n");
    ASSERT_TRUE(shop.waitFor("Gave up on a job for shop.flaky"));
    EXPECT_EQ(answerAt(broker.url(),
                       "far failedJobs collect: [:job | #(operation argument attempts error) "
                       "collect: [:key | job at: key asString]]"),
              "#(#('flaky' 'tea' 2 'Error: not yet'))\n");
    EXPECT_EQ(answerAt(broker.url(), "{far retryFailedJobs. far failedJobs}"), "#(1 #())\n");
    EXPECT_TRUE(shop.waitFor("managed tea"));
}

TEST(Nats, SaysThatJobsNeedJetStream) {
    const NatsServer broker(std::vector<std::string>{});
    const ShopVm shop(broker.url());
    EXPECT_EQ(answerAt(broker.url(), "far call: #'echo.back' with: 1"), "1\n");
    EXPECT_THAT(answerAt(broker.url(), "far enqueue: #who"), HasSubstr("--jetstream"));
}

TEST(Nats, ChecksTheCertificateAndKeepsThePasswordToItself) {
    const TemporaryDirectory folder;
    const auto certificateFor = [&](const std::string& name) {
        std::string file = folder.path() / (name + ".pem");
        EXPECT_EQ(
            run({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj", "/CN=" + name,
                 "-addext", "subjectAltName=DNS:" + name, "-keyout", file + ".key", "-out", file})
                .status,
            0);
        return file;
    };
    const auto flagsFor = [](const std::string& file) {
        return std::vector<std::string>{"--tls",  "--tlscert", file,     "--tlskey", file + ".key",
                                        "--user", "ann",       "--pass", "sesame"};
    };
    const auto urlOf = [](const NatsServer& server, const std::string& password) {
        return "tls://ann:" + password + "@localhost" +
               server.place().substr(server.place().find(':'));
    };
    const std::string own = certificateFor("localhost");
    const NatsServer broker(flagsFor(own));
    const std::string call = "far call: #'echo.back' with: 1";
    const ShopVm shop(urlOf(broker, "sesame") + "?ca=" + own);
    EXPECT_EQ(answerAt(urlOf(broker, "sesame") + "?ca=" + own, call), "1\n");
    const auto isRefusal = testing::AllOf(HasSubstr("BrokerUnavailable"), Not(HasSubstr("sesame")));
    EXPECT_THAT(answerAt(urlOf(broker, "sesame"), call), isRefusal);
    EXPECT_THAT(answerAt(urlOf(broker, "sesame2") + "?ca=" + own, call), isRefusal);

    const std::string other = certificateFor("elsewhere");
    const NatsServer impostor(flagsFor(other));
    EXPECT_THAT(answerAt(urlOf(impostor, "sesame") + "?ca=" + other, call), isRefusal);
    const NatsServer plain;
    EXPECT_THAT(answerAt(urlOf(plain, "sesame"), call), isRefusal);
}

TEST(Nats, GivesOneModelOfAllItsVms) {
    const NatsServer broker;
    EXPECT_THAT(runSpyglass({"model", "extract", "--nats", broker.url(), "--seconds", "1"}).err,
                HasSubstr("no VM is connected"));
    const ShopVm first(broker.url());
    const ShopVm second(broker.url());
    Subprocess front(commandFor(R"(
        far := Service named: #shop at: url.
        front := (Service named: #front workers: 1) on: #buy do: [far call: #who]; start.
        front call: #buy. Transcript showCr: 'buying'; flush.
        [front call: #buy. 2 milliSeconds wait] repeat)",
                                broker.url()));
    ASSERT_TRUE(front.waitFor("buying"));
    const Outcome model =
        runSpyglass({"model", "extract", "--nats", broker.url(), "--seconds", "1"});
    EXPECT_EQ(run({"jq", "-c", "[(.hosts | length), (.services | keys), [.workload[].operation]]"},
                  {.input = model.out})
                  .out,
              "[3,[\"front\",\"shop\"],[\"front.buy\"]]\n")
        << model;
}

}  // namespace
}  // namespace spyglass::test
