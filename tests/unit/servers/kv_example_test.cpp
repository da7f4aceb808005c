// examples/kv, run as its README says.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <deque>
#include <optional>
#include <set>
#include <sstream>
#include <thread>

#include "tests/support/spyglass.h"
#include "tests/unit/servers/http_connection.h"

namespace spyglass::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::UnorderedElementsAre;

fs::path exampleFolder() {
    return sourceRoot() / "examples/kv";
}

/// The members of a JSON object that has no comma but between them. Their order means nothing.
std::set<std::string> membersOf(const HttpReply& reply) {
    std::set<std::string> members;
    if (!reply.body.starts_with('{') || !reply.body.ends_with('}')) return members;
    std::istringstream text(reply.body.substr(1, reply.body.size() - 2));
    for (std::string member; std::getline(text, member, ',');) {
        members.insert(member);
    }
    return members;
}

TEST(KvExample, PassesItsOwnTests) {
    const Outcome outcome = runSpyglass({"test", "--time-limit", "240", exampleFolder()});
    EXPECT_THAT(outcome.out, MatchesRegex("[1-9][0-9]* passed, 0 failed\n"));
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.status, 0);
}

TEST(KvExample, RefusesABadPort) {
    const Outcome outcome = runSpyglass({"run", exampleFolder() / "main.st", "http"});
    EXPECT_THAT(outcome.err, HasSubstr("a port is a number from 0 to 65535, not 'http'"));
    EXPECT_EQ(outcome.status, 2);
}

/// Writes and reads a key of its own, on one connection, until it is destroyed or a reply is wrong.
class BusyClient {
public:
    BusyClient(std::uint16_t port, std::string key)
        : connection_(port),
          key_(std::move(key)),
          thread_([this](const std::stop_token& stop) { run(stop); }) {}

    /// Waits for a round that begins after now. Answers what went wrong, if anything has.
    std::string awaitRound() const {
        for (const int goal = rounds_ + 2; rounds_ < goal && !hasFailed_;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return hasFailed_ ? failure_ : "";
    }

    [[nodiscard]] bool seesRevisions() const { return seesRevisions_; }

private:
    void run(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            const std::string value = fmt::format("[{}]", rounds_.load());
            if (!check(connection_.ask("PUT /keys/" + key_, value), value)) return;
            if (!check(connection_.ask("GET /keys/" + key_), value)) return;
            ++rounds_;
        }
    }

    bool check(const HttpReply& reply, const std::string& value) {
        seesRevisions_ = reply.body.find(R"("revision":)") != std::string::npos;
        if (reply.status == 200 && membersOf(reply).contains(R"("value":)" + value)) return true;
        failure_ = fmt::format("expected {}, but got {} {}", value, reply.status, reply.body);
        hasFailed_ = true;
        return false;
    }

    HttpConnection connection_;
    std::string key_;
    std::string failure_;
    std::atomic<int> rounds_ = 0;
    std::atomic<bool> hasFailed_ = false;
    std::atomic<bool> seesRevisions_ = false;
    std::jthread thread_;
};

/// Runs a copy, which a test may edit. The parameter says whether to stress the VM.
class KvServer : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        fs::copy(exampleFolder(), copy.path(), fs::copy_options::recursive);
        std::vector<std::string> command{spyglassProgram(), "run"};
        if (GetParam()) command.insert(command.end(), {"--gc-stress", "--time-slice", "0"});
        command.insert(command.end(), {copy.path() / "main.st", "0"});
        server.emplace(command);
        ASSERT_TRUE(server->waitFor("\nadmin on ")) << server->outcome();
        port = portAfter("listening on http://127.0.0.1:");
        adminPort = portAfter("admin on http://127.0.0.1:");
    }

    [[nodiscard]] std::uint16_t portAfter(std::string_view text) const {
        const std::string& out = server->outcome().out;
        return static_cast<std::uint16_t>(std::stoi(out.substr(out.find(text) + text.size())));
    }

    [[nodiscard]] HttpReply ask(std::string_view request, std::string_view body = {}) const {
        return HttpConnection(port).ask(request, body);
    }

    [[nodiscard]] HttpReply askAdmin(std::string_view request) const {
        return HttpConnection(adminPort).ask(request);
    }

    TemporaryDirectory copy;
    std::optional<Subprocess> server;
    std::uint16_t port = 0;
    std::uint16_t adminPort = 0;
};

TEST_P(KvServer, DropsNoRequestWhileItIsUpgraded) {
    ASSERT_EQ(ask("PUT /keys/old", "7").status, 200);
    std::deque<BusyClient> clients;
    for (int index = 0; index < 6; ++index) {
        clients.emplace_back(port, fmt::format("client{}", index));
    }
    for (const bool isUpgrade : {false, true, false, true, false, true}) {
        ASSERT_EQ(askAdmin(isUpgrade ? "POST /upgrade" : "POST /reload").status, 200);
        for (const BusyClient& client : clients) {
            ASSERT_EQ(client.awaitRound(), "");
            EXPECT_EQ(client.seesRevisions(), isUpgrade);
        }
    }
    EXPECT_THAT(membersOf(ask("GET /status")),
                UnorderedElementsAre(R"("version":2)", R"("keys":7)"));
    EXPECT_THAT(membersOf(ask("GET /keys/old")),
                UnorderedElementsAre(R"("key":"old")", R"("value":7)", R"("revision":1)"));
}

TEST_P(KvServer, CarriesOnAfterABrokenUpgrade) {
    ASSERT_EQ(ask("PUT /keys/old", "7").status, 200);
    const BusyClient client(port, "client");
    copy.write("v2/Mistake.st", "\nKvEntri subclass: KvDraft [ ]");
    const HttpReply refusal = askAdmin("POST /upgrade");
    EXPECT_EQ(refusal.status, 422);
    EXPECT_THAT(refusal.body, HasSubstr("v2/Mistake.st:2:1: cannot define KvDraft"));
    EXPECT_EQ(client.awaitRound(), "");
    EXPECT_THAT(membersOf(ask("GET /status")),
                UnorderedElementsAre(R"("version":1)", R"("keys":2)"));
    EXPECT_THAT(membersOf(ask("GET /keys/old")),
                UnorderedElementsAre(R"("key":"old")", R"("value":7)"));
}

TEST_P(KvServer, FinishesARequestInFlightOnSigterm) {
    HttpConnection idle(port);
    ASSERT_EQ(idle.ask("GET /status").status, 200);
    HttpConnection busy(port);
    busy.send(
        "PUT /keys/last HTTP/1.1\r\nHost: h\r\nContent-Length: 4\r\nExpect: 100-continue\r\n\r\n");
    ASSERT_EQ(busy.receive().status, 100);

    server->signal(SIGTERM);
    EXPECT_EQ(idle.receive().status, 0);  // It is closed, so the shutdown has begun.
    busy.send("true");
    EXPECT_THAT(membersOf(busy.receive()),
                UnorderedElementsAre(R"("key":"last")", R"("value":true)"));
    EXPECT_EQ(busy.receive().status, 0);

    const Outcome outcome = server->finish();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

INSTANTIATE_TEST_SUITE_P(Modes, KvServer, testing::Bool(),
                         [](const auto& mode) { return mode.param ? "Stressed" : "Plain"; });

}  // namespace
}  // namespace spyglass::test
