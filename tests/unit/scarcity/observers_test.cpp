// No observer ends the VM when memory, threads or descriptors run out, and each is told why.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <pthread.h>
#include <sys/socket.h>

#include <future>

#include "probes/events/selection.h"
#include "runtime/inspect/attach/client.h"
#include "runtime/inspect/service/service_thread.h"
#include "runtime/session/session.h"
#include "tests/support/spyglass.h"
#include "tests/unit/scarcity/failing_allocations.h"
#include "vm/vm.h"

namespace spyglass::test {
namespace {

using namespace std::chrono_literals;
using attach::Kind;
using testing::HasSubstr;

/// Once it has warmed up it allocates nothing outside the heap, so every failure is an observer's.
constexpr const char* kSteadyProgram = R"(
    idler := [Process receive] spawn.
    echo := [[Process receive printString] repeat] spawn.
    1 to: SmallInteger maxVal do: [:turn |
        echo send: 7.
        500 microSeconds wait.
        turn = 20 ifTrue: [echo name: 'a process with a long name']])";

using Command = std::function<std::string()>;

attach::Client attached() {
    return attach::Client(attach::OsPid{getpid()});
}

Command asking(Kind kind, std::int64_t number = 0, const std::string& text = "") {
    return [=] { return attached().ask(kind, number, text); };
}

Command watching(Kind start, const std::string& text, Kind end) {
    return [=] {
        attach::Client client = attached();
        client.ask(start, 0, text);
        std::this_thread::sleep_for(1ms);
        return client.ask(end);
    };
}

/// What a collection needs is the program's, whoever made it due.
struct SparedCollections : probes::Subscriber {
    void hear(const probes::Firing& firing) override {
        FailingAllocations::setSpared(firing.event == probes::Event::GcStart);
    }
};

class Scarcity : public testing::Test {
protected:
    void SetUp() override { start(std::nullopt); }

    void start(const std::optional<std::string>& observeAt) {
        testing::internal::CaptureStderr();
        std::promise<void> isListening;
        vm_ = std::async(std::launch::async, [&] {
            Session session({.reporter = [](std::string_view) {}});
            session_ = &session;
            session.vm().probes.subscribe(collections_, probes::selectEvents("gc_start,gc_done"));
            const auto service = startServiceThread(session.vm(), true, observeAt);
            isListening.set_value();
            session.evaluate(decodeSource("steady.st", kSteadyProgram));
        });
        isListening.get_future().wait();
        const std::string url = testing::internal::GetCapturedStderr();
        if (observeAt)
            port_ = static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1)));
        while (asking(Kind::List, 9, "pid")().find("a long name") == std::string::npos) {
            std::this_thread::sleep_for(5ms);
        }
    }

    void TearDown() override {
        if (!isAlive()) return;
        // The last client may have left only just now.
        while (asking(Kind::ListAsJson)().find(R"("instrumented":false)") == std::string::npos) {
            std::this_thread::sleep_for(5ms);
        }
        session_->interrupt();
        vm_.get();
    }

    [[nodiscard]] bool isAlive() const { return vm_.wait_for(0s) == std::future_status::timeout; }

    /// Answers the body, or throws it if the status is not 200.
    [[nodiscard]] Command getting(const std::string& target) const {
        return [target, port = port_] {
            const io::Descriptor server(socket(AF_INET, SOCK_STREAM, 0));
            const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
            io::checked(connect(server.number(), reinterpret_cast<const sockaddr*>(&address),
                                sizeof address));
            const std::string request = "GET " + target + " HTTP/1.1\r\nHost: localhost\r\n\r\n";
            send(server.number(), request.data(), request.size(), MSG_NOSIGNAL);
            std::string reply;
            std::array<char, 4096> buffer{};
            for (ssize_t count = 0; (count = read(server.number(), &buffer, sizeof buffer)) > 0;) {
                reply.append(buffer.data(), static_cast<std::size_t>(count));
            }
            if (!reply.starts_with("HTTP/1.1 200")) throw std::runtime_error(reply);
            return reply;
        };
    }

    /// One failure must be told by its cause. After several in a row even that may be impossible.
    void failEachAllocation(const Command& command, const std::string& expected) {
        int refusalCount = 0;
        for (const std::int64_t failing : {1, 3}) {
            for (std::int64_t allowed = 0;; allowed += failing) {
                SCOPED_TRACE(fmt::format("{} failing after {}", failing, allowed));
                const FailingAllocations failures(allowed, failing);
                try {
                    ASSERT_THAT(command(), HasSubstr(expected));
                } catch (const std::runtime_error& error) {
                    refusalCount += 1;
                    ASSERT_THAT(error.what(),
                                testing::ContainsRegex(
                                    failing == 1 ? "not enough memory|OutOfMemory" : ".*"));
                }
                ASSERT_TRUE(isAlive());
                if (!FailingAllocations::hasAnyFailed()) break;
            }
        }
        EXPECT_GT(refusalCount, 0);
        EXPECT_THAT(command(), HasSubstr(expected));
    }

private:
    SparedCollections collections_;
    Session* session_ = nullptr;
    std::future<void> vm_;
    std::uint16_t port_ = 0;
};

class ObservedScarcity : public Scarcity {
protected:
    void SetUp() override { start("127.0.0.1:0"); }
};

TEST_F(Scarcity, Ps) {
    failEachAllocation(asking(Kind::List, 9, "cpu"), "a process with a long name");
    failEachAllocation(asking(Kind::ListAsJson, 9, "pid"), "a process with a long name");
}

TEST_F(Scarcity, Top) {
    failEachAllocation(watching(Kind::Rank, "", Kind::Rank), "Busy:");
}

TEST_F(Scarcity, Trace) {
    const auto trace = [] {
        attach::Client client = attached();
        client.send(Kind::Trace, 0, "*");
        for (attach::Message next = client.await();; next = client.await()) {
            if (next.kind == Kind::Goodbye) throw std::runtime_error("it has ended");
            if (next.kind == Kind::Events && !next.text.empty()) return std::string("events");
        }
    };
    failEachAllocation(trace, "events");
}

TEST_F(Scarcity, CpuProfile) {
    failEachAllocation(watching(Kind::Profile, "cpu tally", Kind::EndProfile), "**Leaves**");
}

TEST_F(Scarcity, WallProfile) {
    failEachAllocation(watching(Kind::Profile, "wall collapsed", Kind::EndProfile), "(waiting");
}

TEST_F(Scarcity, AllocProfile) {
    failEachAllocation(watching(Kind::Profile, "alloc pprof", Kind::EndProfile), "\x1f\x8b");
}

TEST_F(Scarcity, CallsProfile) {
    failEachAllocation(watching(Kind::Profile, "calls html", Kind::EndProfile), "</html>");
}

TEST_F(Scarcity, ModelExtract) {
    failEachAllocation(watching(Kind::Survey, "", Kind::EndSurvey), "hosts");
}

TEST_F(Scarcity, Heap) {
    failEachAllocation(asking(Kind::Census), "Process");
    failEachAllocation(asking(Kind::Holders, 0, "Process"), "Process");
}

TEST_F(Scarcity, Attach) {
    const auto evaluate = [] {
        attach::Client client = attached();
        client.send(Kind::Task, 0, "evaluate: 6 * 7");
        std::string output;
        attach::Message next = client.await();
        for (; next.kind != Kind::Done && next.kind != Kind::Goodbye; next = client.await()) {
            output += next.text;
        }
        if (next.kind != Kind::Done || next.number != 0) throw std::runtime_error(output);
        return output + next.text;
    };
    failEachAllocation(evaluate, "42");

    // What the VM does after a client has gone must fail in turn too.
    failEachAllocation(
        [&] {
            std::string answer = evaluate();
            std::this_thread::sleep_for(3ms);
            return answer;
        },
        "42");
}

TEST_F(ObservedScarcity, Metrics) {
    failEachAllocation(getting("/metrics"), "spyglass_processes");
}

TEST_F(ObservedScarcity, LivePage) {
    failEachAllocation(getting("/"), "a process with a long name");
}

TEST_F(ObservedScarcity, ProfileOverHttp) {
    failEachAllocation(getting("/profile?secs=0.001&mode=wall&format=collapsed"), "(waiting");
}

TEST_F(ObservedScarcity, SaysThatNoThreadCanBeStarted) {
    pthread_attr_t usual;
    pthread_attr_t impossible;
    pthread_getattr_default_np(&usual);
    pthread_getattr_default_np(&impossible);
    pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
    pthread_setattr_default_np(&impossible);
    const auto isRefused =
        testing::ThrowsMessage<std::runtime_error>(HasSubstr("no thread can be"));
    EXPECT_THAT(watching(Kind::Profile, "cpu tally", Kind::EndProfile), isRefused);
    EXPECT_THAT(watching(Kind::Survey, "", Kind::EndSurvey), isRefused);
    EXPECT_THAT(getting("/profile?secs=0.001"), isRefused);
    EXPECT_THAT(asking(Kind::List, 9, "pid")(), HasSubstr("a long name"));
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
    pthread_attr_destroy(&impossible);
    EXPECT_THAT(getting("/profile?secs=0.001")(), HasSubstr("**Leaves**"));
}

TEST(Crowds, AreAllCountedAndSortedInBatchesWhileTheVmIsBusy) {
    Subprocess vm({spyglassProgram(), "eval", R"(
        all := (1 to: 50000) collect: [:each | [Semaphore new wait] forkAt: 50].
        (all at: 49999) name: 'fullest'; send: 1; send: 2.
        (all at: 7) name: 'next'; send: 1.
        Transcript showCr: 'ready'; flush.
        [true] whileTrue)"});
    ASSERT_TRUE(vm.waitFor("ready")) << vm.outcome();
    attach::Client client(attach::OsPid{vm.pid()});
    EXPECT_THAT(client.ask(Kind::List, 2, "mailbox"),
                testing::ContainsRegex("fullest.*next.*and 49999 more processes"));
    client.ask(Kind::Rank);
    EXPECT_THAT(client.ask(Kind::Rank, 1), testing::ContainsRegex("Processes: 50001 .* main "));
}

TEST(Descriptors, PsAnswersWhenNoneIsLeft) {
    Subprocess vm({"prlimit", "--nofile=40", spyglassProgram(), "eval", R"(
        held := OrderedCollection new.
        takeAll := [[[held add: '/dev/null' asFileReference readStream] repeat] on: Error do: []].
        takeAll value.
        Transcript showCr: 'ready'; flush.
        [200 milliSeconds wait. takeAll value] repeat)"});
    ASSERT_TRUE(vm.waitFor("ready")) << vm.outcome();
    for (int turn = 0; turn < 3; ++turn) {
        const Outcome listing = run({spyglassProgram(), "ps", "--pid", std::to_string(vm.pid())});
        EXPECT_THAT(listing.out, HasSubstr("main")) << listing;
    }
}

}  // namespace
}  // namespace spyglass::test
