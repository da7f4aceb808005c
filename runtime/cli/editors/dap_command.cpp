// `spyglass dap`. It starts or finds the VM, and passes all else on to the library's DebugAdapter
// there, one request at a time. So the program keeps its own standard streams, and outlives this.
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <deque>
#include <thread>

#include "probes/support/report_text.h"
#include "runtime/cli/editors/editor_commands.h"
#include "runtime/cli/editors/launched_program.h"
#include "runtime/cli/interruptions.h"
#include "runtime/inspect/attach/client.h"
#include "vm/bytecode/library_contract.h"

namespace spyglass {
namespace {

using attach::Kind;
using editors::Message;

json::Text debugCapabilities() {
    const auto filter = [](const char* name, const char* label, bool isOn) {
        return json::object({{"filter", name}, {"label", label}, {"default", isOn}});
    };
    json::Members members{
        {"exceptionBreakpointFilters",
         json::list(std::array{filter("uncaught", "Errors that nothing handles", true),
                               filter("all", "All errors", false)})}};
    for (const char* each : {"ConfigurationDoneRequest", "FunctionBreakpoints",
                             "ConditionalBreakpoints", "EvaluateForHovers", "SetVariable",
                             "RestartFrame", "ExceptionInfoRequest", "TerminateRequest"}) {
        members.emplace_back(fmt::format("supports{}", each), true);
    }
    return json::object(members);
}

class DebugServer {
public:
    void run() {
        constexpr int kLongestWaitMs = 50;
        Interruptions interruptions{SIGINT, SIGTERM};
        while (!isOver_ && !interruptions.take()) {
            std::array watched{pollfd{STDIN_FILENO, POLLIN, 0}, interruptions.interest(),
                               pollfd{client_ ? client_->descriptor() : -1, POLLIN, 0},
                               pollfd{program_ ? program_->descriptorOf(0) : -1, POLLIN, 0},
                               pollfd{program_ ? program_->descriptorOf(1) : -1, POLLIN, 0}};
            poll(watched.data(), watched.size(), program_ ? kLongestWaitMs : -1);
            lookAtProgram();
            hearVm();
            if (watched[0].revents != 0 && !wire_.receive()) return;
            while (const std::optional<Message> request = wire_.take()) {
                accept(*request);
            }
            passOn();
        }
    }

private:
    void accept(const Message& request) try {
        const std::string command = request.text("/command");
        if (command == "initialize") {
            introduction_ = request;
            succeed(request, debugCapabilities());
        } else if (command == "launch" || command == "attach") {
            connect(request, command == "launch");
        } else if (command == "disconnect" || (command == "terminate" && program_)) {
            if (command == "terminate") kill(program_->pid(), SIGTERM);
            isOver_ = command == "disconnect";
            succeed(request);
        } else if (client_) {
            waiting_.push_back(request);
        } else {
            fail(request, request.isJson() ? "no program is being debugged" : "that is not JSON");
        }
    } catch (const std::runtime_error& error) {
        fail(request, error.what());
    }

    void connect(const Message& request, bool launches) {
        if (client_ || program_) throw std::runtime_error("a program is being debugged already");
        if (launches) {
            program_.emplace(request, [this](auto category, auto text) { print(category, text); });
            if (request.flag("/arguments/noDebug")) return succeed(request);
            awaitVmOf(*program_);
        } else {
            const std::int64_t pid = std::strtoll(
                probes::replaced(request.part("/arguments/pid").bytes, "\"", "").c_str(), nullptr,
                10);
            if (pid <= 0 || pid > std::numeric_limits<int>::max())
                throw std::runtime_error("attach needs the pid of a VM. spyglass ps lists them");
            client_.emplace(attach::OsPid{static_cast<int>(pid)});
        }
        if (introduction_) waiting_.push_back(*introduction_);
        waiting_.push_back(request);
    }

    void awaitVmOf(editors::LaunchedProgram& program) {
        const auto deadline = std::chrono::steady_clock::now() + attach::Client::kTimeout;
        while (!client_) {
            try {
                client_.emplace(attach::OsPid{program.pid()});
            } catch (const attach::AttachError&) {
                if (program.look()) throw std::runtime_error("the program ended before it began");
                if (std::chrono::steady_clock::now() > deadline) throw;
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
        }
    }

    void passOn() {
        if (!client_ || asked_ || waiting_.empty()) return;
        asked_ = std::move(waiting_.front());
        waiting_.pop_front();
        client_->send(Kind::Task, 0, fmt::format("{} {}", LibraryName("adapt:"), asked_->bytes()));
    }

    void hearVm() try {
        if (client_) client_->receive();
        while (client_) {
            std::optional<attach::Message> message = client_->take();
            if (!message) return;
            if (message->kind == Kind::Goodbye) return loseVm("the program has ended");
            hear(std::move(*message));
        }
    } catch (const attach::AttachError& error) {
        loseVm(error.what());
    }

    /// The events that a request causes come after its response.
    void hear(attach::Message message) {
        if (message.kind == Kind::Notice) {
            events_.push_back(std::move(message.text));
        } else if (message.kind != Kind::Done) {
            print("console", message.text);
        } else if (const auto request = std::exchange(asked_, std::nullopt);
                   request && message.number != 0) {
            fail(*request, "the VM could not do that");
        } else if (!message.text.empty()) {
            send(message.text);
        }
        for (; !asked_ && !events_.empty(); events_.pop_front()) {
            send(events_.front());
        }
    }

    /// A program that is let go may reach its end before it has said that it will.
    void loseVm(std::string_view why) {
        constexpr std::array<std::string_view, 5> kResumers{"continue", "next", "stepIn", "stepOut",
                                                            "configurationDone"};
        client_.reset();
        if (asked_ && std::ranges::count(kResumers, asked_->text("/command")) > 0) {
            succeed(*asked_, json::object({}));
            asked_.reset();
        }
        if (asked_) waiting_.push_front(*std::exchange(asked_, std::nullopt));
        for (const Message& each : std::exchange(waiting_, {})) {
            if (each.text("/command") != "initialize") fail(each, why);
        }
        if (!program_) announce("terminated");
    }

    void lookAtProgram() {
        const std::optional<int> status = program_ ? program_->look() : std::nullopt;
        if (!status) return;
        while (client_ && io::isReady(client_->descriptor(), POLLIN)) {
            hearVm();
        }
        if (client_) loseVm("the program has ended");
        program_.reset();
        announce("exited", json::object({{"exitCode", *status}}));
        announce("terminated");
    }

    void print(std::string_view category, std::string_view text) {
        announce("output", json::object({{"category", category}, {"output", text}}));
    }

    void announce(std::string_view event, const json::Text& body = {}) {
        send(json::object({{"type", "event"}, {"event", event}, {"body", body}}).bytes);
    }

    void succeed(const Message& request, const json::Text& body = {}) {
        respond(request, true, {"body", body});
    }
    void fail(const Message& request, std::string_view why) {
        respond(request, false, {"message", why});
    }

    void respond(const Message& request, bool hasSucceeded,
                 const json::Members::value_type& detail) {
        send(json::object({{"type", "response"},
                           {"request_seq", request.number("/seq")},
                           {"command", request.text("/command")},
                           {"success", hasSucceeded},
                           detail})
                 .bytes);
    }

    /// Gives an object its number.
    void send(std::string_view object) {
        editors::Wire::send(
            fmt::format(R"({{"seq":{},{})", ++sentCount_, object.substr(object.empty() ? 0 : 1)));
    }

    editors::Wire wire_;
    std::optional<editors::LaunchedProgram> program_;
    std::optional<attach::Client> client_;
    std::optional<Message> introduction_;
    std::optional<Message> asked_;
    std::deque<Message> waiting_;
    std::deque<std::string> events_;
    std::int64_t sentCount_ = 0;
    bool isOver_ = false;
};

}  // namespace

int dapCommand() {
    DebugServer().run();
    return 0;
}

}  // namespace spyglass
