// examples/links, run as its README says, and Chromium against the TLS and WebSocket server.
#include <gmock/gmock.h>

#include <csignal>
#include <optional>

#include "tests/support/browser.h"
#include "tests/support/spyglass.h"
#include "tests/unit/services/nats_server.h"
#include "tests/unit/services/postgres.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// What a server prints after `listening on `.
std::string addressOf(Subprocess& server) {
    EXPECT_TRUE(server.waitFor("listening on ")) << server.outcome();
    if (!server.outcome().out.ends_with('\n')) {
        EXPECT_TRUE(server.waitForAnother("\n"));
    }
    const std::string line = linesOf(server.outcome().out).at(0);
    return line.substr(line.rfind(' ') + 1);
}

constexpr const char* kReluctantHook = R"(
        tries := 0.
        server := HttpServer new listenOn: 0; yourself.
        server post: '/' do: [:request |
            (tries := tries + 1) < 3 ifTrue: [HttpError status: 500 signal: 'Not yet'].
            Transcript showCr: 'told of ' , (request json at: 'url'); flush].
        Transcript showCr: 'listening on http://127.0.0.1:' , server port printString; flush.
        server wait)";

class Links : public testing::Test {
protected:
    void start(std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(),
                     {spyglassProgram(), sourceRoot() / "examples/links/main.st", "--port", "0"});
        url = addressOf(site.emplace(flags, RunOptions{.directory = folder.path()}));
    }

    /// The status, where it redirects to, a newline and the body.
    std::string ask(const std::string& path, const std::vector<std::string>& fields = {}) {
        std::vector<std::string> command{
            "curl",    "-s", "--noproxy", "*",  "-b",
            "jar",     "-c", "jar",       "-w", "%{stderr}%{http_code} %{redirect_url}",
            url + path};
        for (const std::string& each : fields) {
            command.insert(command.end(), {"--data-urlencode", each});
        }
        const Outcome outcome = run(command, {.directory = folder.path()});
        return outcome.err + "\n" + outcome.out;
    }

    void signUp() {
        ASSERT_THAT(ask("/signup", {"name=ada", "password=analytical"}), StartsWith("303"));
    }

    std::string shorten(const std::string& target) {
        const std::string reply = ask("/links", {"url=" + target});
        EXPECT_THAT(reply, StartsWith("201"));
        constexpr std::string_view kKey = R"("code":")";
        return "/" + reply.substr(reply.find(kKey) + kKey.size(), 8);
    }

    void makeCertificate() const {
        ASSERT_EQ(run({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj",
                       "/CN=127.0.0.1", "-keyout", "key.pem", "-out", "cert.pem"},
                      {.directory = folder.path()})
                      .status,
                  0);
    }

    TemporaryDirectory folder;
    std::optional<Subprocess> site;
    std::string url;
};

TEST_F(Links, KeepsWhatItAcknowledgedWhenItIsKilled) {
    start();
    EXPECT_THAT(ask("/links", {"url=https://example.org/"}), StartsWith("401"));
    signUp();
    EXPECT_THAT(ask("/signup", {"name=Ada", "password=different"}), StartsWith("409"));
    EXPECT_THAT(ask("/links", {"url=javascript:alert(1)"}), StartsWith("400"));
    const std::string code = shorten("https://example.org/a");
    start();
    EXPECT_EQ(ask(code), "302 https://example.org/a\n");
    EXPECT_THAT(ask("/login", {"name=ada", "password=different"}), StartsWith("401"));
    EXPECT_THAT(ask("/login", {"name=ada", "password=analytical"}), StartsWith("303"));
}

TEST_F(Links, SurvivesARestartOfPostgres) {
    const Postgres server;
    start({"--database", server.url()});
    signUp();
    const std::string code = shorten("https://example.org/a");
    server.restart();
    EXPECT_EQ(ask(code), "302 https://example.org/a\n");
    EXPECT_EQ(ask(shorten("https://example.org/b")), "302 https://example.org/b\n");
}

TEST_F(Links, TriesItsWebhookAgain) {
    Subprocess hook({spyglassProgram(), "eval", kReluctantHook});
    start({"--webhook", addressOf(hook)});
    signUp();
    shorten("https://example.org/a");
    EXPECT_TRUE(hook.waitFor("told of https://example.org/a"));
    EXPECT_TRUE(site->waitFor(R"("attempt":2,"reason":"status 500")"));
}

TEST_F(Links, ServesOnSeveralCores) {
    start({"--cores", "2", "--log-requests"});
    signUp();
    const std::string code = shorten("https://example.org/a");
    const std::vector<std::string> listing{"ps", "--pid", std::to_string(site->pid())};
    while (!testing::Value(runSpyglass(listing).out,
                           testing::ContainsRegex(R"(1\.[0-9]+ +io .* http)"))) {
        ASSERT_EQ(ask(code), "302 https://example.org/a\n");
    }
    for (int turn = 0; turn < 20; ++turn) {
        EXPECT_EQ(ask(code), "302 https://example.org/a\n");
    }
    site->signal(SIGTERM);
    const Outcome outcome = site->finish();
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr(R"("pid":109951162)"));  // The pids of isolate 1.
}

TEST_F(Links, RunsAsSeveralVmsOverNatsAndPostgres) {
    const Postgres database;
    const NatsServer broker;
    Subprocess hook({spyglassProgram(), "eval", kReluctantHook});
    const std::vector<std::string> flags{"--database", database.url(), "--nats",
                                         broker.url(), "--webhook",    addressOf(hook)};
    std::vector<std::string> command{spyglassProgram(), sourceRoot() / "examples/links/main.st",
                                     "--port", "0"};
    command.insert(command.end(), flags.begin(), flags.end());
    Subprocess other(command);
    start(flags);
    signUp();
    const std::string code = shorten("https://example.org/a");
    site.reset();
    url = addressOf(other);
    EXPECT_EQ(ask(code), "302 https://example.org/a\n");
    EXPECT_TRUE(hook.waitFor("told of https://example.org/a"));
}

TEST_F(Links, HasALivePageInChromiumOverTls) {
    makeCertificate();
    start({"--certificate", "cert.pem", "--key", "key.pem"});
    ASSERT_THAT(url, StartsWith("https://"));
    Browser page(url);
    for (const auto& [field, text] :
         {std::pair{"[name=name]", "ada"}, {"[name=password]", "analytical"}}) {
        page.click(field);
        page.type(text);
    }
    page.click("#signup");
    page.waitUntil("document.querySelector('#shorten')");
    page.click("[name=url]");
    page.type("https://example.org/<b>");
    page.click("#shorten");
    page.waitUntil("document.querySelector('[data-code]')");
    EXPECT_THAT(page.textOf("table"), HasSubstr("https://example.org/<b>"));
    EXPECT_EQ(page.evaluate("document.cookie"), "");
    page.evaluate("fetch(document.querySelector('td a').href, {redirect: 'manual'})");
    page.waitUntil("document.querySelector('[data-code]').textContent === '1'");
    EXPECT_FALSE(page.hasPageFailed());
}

using SecureWebSocket = Links;

TEST_F(SecureWebSocket, TalksToChromium) {
    makeCertificate();
    Subprocess server({spyglassProgram(), "eval", R"(
        server := HttpServer new certificate: 'cert.pem' key: 'key.pem'; yourself.
        server get: '/' do: ['page']; webSocket: '/chat' do: [:socket | 2 timesRepeat: [socket send: socket receive reversed]].
        server listenOn: 0.
        Transcript showCr: 'listening on https://127.0.0.1:' , server port printString; flush.
        server wait)"},
                      {.directory = folder.path()});
    Browser page(addressOf(server));
    EXPECT_EQ(page.evaluate(R"(new Promise(resolve => {
        const socket = new WebSocket(`wss://${location.host}/chat`), got = [];
        socket.onopen = () => { socket.send('live €'); socket.send(new Uint8Array(300000)); };
        socket.onmessage = ({data}) => got.push(data.size ?? data);
        socket.onclose = ({code, wasClean}) => resolve([...got, code, wasClean].join());
    }))"),
              "€ evil,300000,1000,true");
}

}  // namespace
}  // namespace spyglass::test
