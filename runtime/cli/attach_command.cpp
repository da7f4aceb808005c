#include <fmt/core.h>

#include <array>
#include <charconv>
#include <functional>

#include "runtime/cli/attach_commands.h"
#include "runtime/cli/command.h"
#include "runtime/cli/interruptions.h"
#include "runtime/cli/shell/shell.h"
#include "runtime/inspect/attach/client.h"
#include "vm/bytecode/library_contract.h"

namespace spyglass {
namespace {

using attach::Kind;

/// Has a running VM do one task at a time.
class RemoteVm {
public:
    using Printer = std::function<void(Stream, std::string_view)>;

    using Listener = std::function<void(std::string_view news)>;

    /// Stands for the input, in a wait that is for news.
    static constexpr int kNews = -2;

    struct Result {
        Outcome outcome;
        std::string answer;
    };

    RemoteVm(int pid, Printer print, Listener listen = {})
        : client_(attach::OsPid{pid}), print_(std::move(print)), listen_(std::move(listen)) {}

    Result perform(LibraryName selector, std::string_view argument) {
        client_.send(Kind::Task, 0, fmt::format("{} {}", selector, argument));
        return waitFor(-1);
    }

    /// Waits for the end of the task, or between tasks for input or news.
    Result waitFor(int input) {
        for (int interruptCount = 0;;) {
            while (auto message = client_.take()) {
                const bool isNews = message->kind == Kind::Notice;
                if (auto result = resultOf(std::move(*message))) return std::move(*result);
                if (isNews && input == kNews) return {};
            }
            std::array watched{pollfd{client_.descriptor(), POLLIN, 0}, pollfd{input, POLLIN, 0},
                               interruptions_.interest()};
            poll(watched.data(), watched.size(), -1);
            if (interruptions_.take()) {
                if (input != -1) return {{Outcome::Kind::Interrupted, kExitInterrupted}};
                // The first interrupt unwinds the task and the second ends it. A third gives up.
                if (++interruptCount > 2) return {{Outcome::Kind::Exited, kExitInterrupted}};
                if (isatty(STDERR_FILENO) != 0) print_(Stream::Error, "\n");
                client_.send(Kind::Interrupt);
            }
            if (watched[1].revents != 0) return {};
            client_.receive();
        }
    }

private:
    std::optional<Result> resultOf(attach::Message message) {
        if (message.kind == Kind::Goodbye) {
            print_(Stream::Error,
                   fmt::format("spyglass: VM {} has ended\n", static_cast<int>(client_.vm())));
            return Result{{Outcome::Kind::Exited, kExitFailure}};
        }
        if (message.kind == Kind::Done) {
            return Result{outcomeOfTask(message.number), std::move(message.text)};
        }
        if (message.kind != Kind::Notice) {
            print_(message.kind == Kind::Output ? Stream::Output : Stream::Error, message.text);
        } else if (listen_) {
            listen_(message.text);
        }
        return std::nullopt;
    }

    attach::Client client_;
    Printer print_;
    Listener listen_;
    Interruptions interruptions_{SIGINT};
};

void writeTo(Stream stream, std::string_view text) {
    std::FILE* file = stream == Stream::Output ? stdout : stderr;
    if (std::fwrite(text.data(), 1, text.size(), file) != text.size() || std::fflush(file) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
}

class RemoteShell final : public Shell {
public:
    RemoteShell(int pid, std::string role)
        : Shell(std::move(role)),
          vm_(
              pid, [this](Stream stream, std::string_view text) { write(stream, text); },
              [this](std::string_view news) { noteNews(news); }) {}

private:
    Reply evaluate(std::string_view code) override {
        Reply reply = ask("time:", code);
        std::int64_t nanoseconds = 0;
        std::from_chars(reply.text.data(), reply.text.data() + reply.text.size(), nanoseconds);
        reply.text.erase(0, reply.text.find(' ') + 1);
        reply.taken = Nanoseconds(nanoseconds);
        return reply;
    }

    Outcome load(const std::string& path) override {
        return ask("load:", std::filesystem::absolute(path).string()).outcome;
    }

    Outcome awaitInput(int descriptor) override { return vm_.waitFor(descriptor).outcome; }

    std::optional<Outcome> awaitNews() override { return vm_.waitFor(RemoteVm::kNews).outcome; }

    void write(Stream stream, std::string_view text) override {
        if (text.empty()) return;
        beforeOutput();
        writeTo(stream, text);
        afterOutput(text);
    }

    Reply perform(LibraryName selector, std::string_view argument) override {
        auto [outcome, answer] = vm_.perform(selector, argument);
        return {outcome, std::move(answer)};
    }

    RemoteVm vm_;
};

}  // namespace

int debugRunningCommand(int pid) {
    return RemoteShell(pid, "pid").debug(":open").status;
}

int attachCommand(int pid, const std::optional<std::string>& code) {
    if (!code && isatty(STDIN_FILENO) != 0) {
        const std::string greeting = fmt::format("Attached to VM {}, which goes on running.", pid);
        return RemoteShell(pid, "attach").run(greeting, fmt::format("{}> ", pid)).status;
    }
    const std::string script = code ? *code : readStandardInput();
    compileScript(decodeSource("attach", script));  // A syntax error need not trouble the VM.
    const auto [outcome, answer] = RemoteVm(pid, writeTo).perform("evaluate:", script);
    return code && outcome.finished() ? printReport(answer + '\n') : outcome.status;
}

}  // namespace spyglass
