// A server in a program of its own, as the outside sees it.
#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdint>
#include <string>
#include <string_view>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class Client {
public:
    explicit Client(std::uint16_t port)
        : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        EXPECT_EQ(::connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    }
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client() { ::close(socket_); }

    void send(std::string_view bytes) const {
        EXPECT_EQ(::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), std::ssize(bytes));
    }

    /// Reads until `ending` has come, or else until the server closes.
    [[nodiscard]] std::string receive(std::string_view ending = {}) const {
        std::string text;
        std::array<char, 4096> buffer{};
        while (ending.empty() || text.find(ending) == std::string::npos) {
            const ssize_t count = ::recv(socket_, buffer.data(), buffer.size(), 0);
            if (count <= 0) break;
            text.append(buffer.data(), static_cast<std::size_t>(count));
        }
        return text;
    }

    /// Makes the close a reset.
    void beAbrupt() const {
        const linger none{.l_onoff = 1, .l_linger = 0};
        EXPECT_EQ(::setsockopt(socket_, SOL_SOCKET, SO_LINGER, &none, sizeof none), 0);
    }

private:
    int socket_;
};

constexpr std::string_view kScript = R"(
    server := HttpServer new.
    server limits shutdownTimeout: 4 minutes; bodyTimeout: 4 minutes.
    server get: '/ok' do: ['ok']; post: '/echo' do: [:request | request body].
    server get: '/slow' do: [
        Log info: 'entered'.
        [server isListening] whileTrue: [5 milliSeconds wait].
        'finished'].
    server get: '/endless' do: [
        HttpResponse stream: [:out | [[out << 'more'; flush] repeat] ensure: [Log info: 'left']]].
    server listenOn: 0.
    (server port printString , ' is the port') displayNl.
    [server wait. 'drained' displayNl] ensure: ['cleaned up' displayNl]
)";

class Server : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(program.waitFor("is the port")) << program.outcome();
        port = static_cast<std::uint16_t>(std::stoi(program.outcome().out));
    }

    void expectOrderlyStopOn(int signal) {
        const Client idle(port);
        idle.send("GET /ok HTTP/1.1\r\nHost: h\r\n\r\n");
        EXPECT_THAT(idle.receive("\r\n\r\nok"), StartsWith("HTTP/1.1 200 OK\r\n"));
        {
            const Client uploading(port);
            uploading.send(
                "POST /echo HTTP/1.1\r\nHost: h\r\nContent-Length: 2\r\nExpect: "
                "100-continue\r\n\r\n");
            EXPECT_THAT(uploading.receive("\r\n\r\n"), StartsWith("HTTP/1.1 100 "));
            const Client busy(port);
            busy.send("GET /slow HTTP/1.1\r\nHost: h\r\n\r\n");
            ASSERT_TRUE(program.waitFor("entered"));

            program.signal(signal);
            EXPECT_EQ(idle.receive(), "");
            EXPECT_THAT(busy.receive(), EndsWith("Connection: close\r\n\r\nfinished"));
            uploading.send("hi");
            EXPECT_THAT(uploading.receive(), EndsWith("Connection: close\r\n\r\nhi"));
        }
        const Outcome outcome = program.finish();
        EXPECT_EQ(outcome.status, 0) << outcome;
        EXPECT_THAT(outcome.out, HasSubstr("drained\ncleaned up\n"));
    }

    Subprocess program{{spyglassProgram(), "eval", std::string(kScript)}};
    std::uint16_t port = 0;
};

TEST_F(Server, FinishesItsRequestsOnSigterm) {
    expectOrderlyStopOn(SIGTERM);
}

TEST_F(Server, FinishesItsRequestsOnSigint) {
    expectOrderlyStopOn(SIGINT);
}

TEST_F(Server, GetsA413ToAClientThatIsStillSending) {
    const Client client(port);
    client.send("POST /echo HTTP/1.1\r\nHost: h\r\nContent-Length: 33554432\r\n\r\n" +
                std::string(std::size_t{32} << 20, 'a'));
    EXPECT_THAT(client.receive(), StartsWith("HTTP/1.1 413 "));
}

TEST_F(Server, TakesResetsInItsStride) {
    for (const char* bytes :
         {"", "GET /o", "POST /echo HTTP/1.1\r\nHost: h\r\nContent-Length: 9\r\n\r\na"}) {
        const Client client(port);
        client.send(bytes);
        client.beAbrupt();
    }
    {
        const Client client(port);
        client.send("GET /endless HTTP/1.1\r\nHost: h\r\n\r\n");
        EXPECT_THAT(client.receive("more"), HasSubstr("more"));
        client.beAbrupt();
    }
    ASSERT_TRUE(program.waitFor("left"));

    const Client client(port);
    client.send("GET /ok HTTP/1.0\r\n\r\n");
    EXPECT_THAT(client.receive(), EndsWith("\r\n\r\nok"));
    program.signal(SIGTERM);
    EXPECT_THAT(linesOf(program.finish().err), testing::ElementsAre(EndsWith("left")));
}

}  // namespace
}  // namespace spyglass::test
