#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "tests/support/spyglass.h"

namespace spyglass::test {

/// A nats-server of the test's own, on loopback, which is killed at the end of the scope.
class NatsServer {
public:
    explicit NatsServer(std::vector<std::string> flags = {"--jetstream"})
        : flags_(std::move(flags)) {
        start();
    }

    [[nodiscard]] std::string place() const { return "127.0.0.1:" + port_; }
    [[nodiscard]] std::string url() const { return "nats://" + place(); }

    void kill() { server_.reset(); }

    /// On the same port and with the same jobs, after the first time.
    void start() {
        std::vector<std::string> command{
            "/usr/sbin/nats-server", "--addr",      "127.0.0.1", "--port", port_,
            "--store_dir",           folder_.path()};
        command.insert(command.end(), flags_.begin(), flags_.end());
        Subprocess& server = server_.emplace(command);
        EXPECT_TRUE(server.waitFor("Server is ready")) << server.outcome();
        constexpr std::string_view kCue = "client connections on 127.0.0.1:";
        const std::string& log = server.outcome().err;
        port_ = std::to_string(std::stoi(log.substr(log.find(kCue) + kCue.size())));
    }

private:
    TemporaryDirectory folder_;
    std::vector<std::string> flags_;
    std::string port_ = "-1";
    std::optional<Subprocess> server_;
};

}  // namespace spyglass::test
