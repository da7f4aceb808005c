#include <fmt/core.h>

#include <deque>

#include "runtime/cli/shell/shell.h"
#include "runtime/inspect/attach/attached_shell.h"
#include "runtime/loader/loader.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// Keeps what the VM says, and stops it so that the shell can look.
class OwnChannel final : public attach::Channel {
public:
    explicit OwnChannel(Session& session) : session_(&session) {}

    void sendOrNoteLoss(attach::Kind kind, std::int64_t number, std::string_view text) override
        try {
        if (session_ == nullptr) return;
        session_->wake();
        messages_.push_back({kind, number, std::string(text)});
    } catch (const std::bad_alloc&) {
        session_->vm().output.dropError();
    }

    [[nodiscard]] std::size_t size() const override { return 0; }

    std::optional<attach::Message> take() {
        if (messages_.empty()) return std::nullopt;
        attach::Message first = std::move(messages_.front());
        messages_.pop_front();
        return first;
    }

    void close() { session_ = nullptr; }

private:
    Session* session_;
    std::deque<attach::Message> messages_;
};

class LocalShell final : public Shell {
public:
    LocalShell(Session& session, std::string role)
        : Shell(std::move(role)),
          session_(session),
          vm_(session.vm()),
          channel_(std::make_shared<OwnChannel>(session)),
          tasks_(std::make_shared<attach::AttachedShell>(vm_, channel_,
                                                         attach::AttachedShell::Front::Own)) {
        vm_.output.setListener(this);
    }

    ~LocalShell() override {
        session_.setFront({});
        channel_->close();
        tasks_->close();
        vm_.output.setListener(nullptr);
    }

    Outcome debugDuring(const std::function<Outcome()>& work) {
        if (const Outcome outcome = introduce(); !outcome.finished()) return outcome;
        session_.setFront([this](Stop stop) {
            const Outcome outcome = debug(stop == Stop::Woken ? ":news" : ":interrupt");
            return outcome.kind == Outcome::Kind::Exited ? std::optional(outcome.status)
                                                         : std::nullopt;
        });
        return work();
    }

private:
    Reply evaluate(std::string_view code) override {
        if (const Outcome outcome = introduce(); !outcome.finished()) return {outcome};
        const Value runner = vm_.libraryGlobal("ShellProcess");
        const Value block = Loader(vm_).prepareScript(compileEntered(code)).value();
        const Instant start = Clock::now();
        const Outcome outcome = sendTo(runner, "run:", block);
        const Nanoseconds taken = Clock::now() - start;
        if (!outcome.finished()) return {outcome};

        const Outcome printed = sendTo(runner, "print:", session_.answer());
        if (!printed.finished()) return {printed};
        if (!String::accepts(session_.answer())) return {.hasStopped = true};
        return {printed, String(session_.answer()).utf8(), taken};
    }

    /// The first Ctrl-C unwinds the task and the second ends it. A third gives up.
    Reply perform(LibraryName task, std::string_view argument) override {
        tasks_->begin(fmt::format("{} {}", task, argument));
        for (int interruptCount = 0;;) {
            if (std::optional<Reply> reply = takeMessages()) return std::move(*reply);
            const auto [stop, outcome] = session_.runBeside(std::nullopt);
            if (outcome.kind == Outcome::Kind::Exited) return {outcome};
            if (stop != Stop::UserInterrupt && stop != Stop::Deadlock) continue;
            if (++interruptCount > 2) return {{Outcome::Kind::Exited, kExitInterrupted}};
            tasks_->interrupt();
        }
    }

    std::optional<Reply> takeMessages() {
        std::optional<Reply> reply;
        while (std::optional<attach::Message> message = channel_->take()) {
            if (message->kind == attach::Kind::Notice) {
                noteNews(message->text);
            } else if (message->kind == attach::Kind::Done) {
                reply = {outcomeOfTask(message->number), std::move(message->text)};
            } else {
                write(message->kind == attach::Kind::Output ? Stream::Output : Stream::Error,
                      message->text);
            }
        }
        return reply;
    }

    Outcome load(const std::string& path) override { return session_.reload(path); }

    Outcome awaitInput(int descriptor) override {
        while (true) {
            takeMessages();
            const auto [stop, outcome] = session_.runBeside(descriptor);
            if (stop == Stop::Input || !outcome.finished()) return outcome;
        }
    }

    std::optional<Outcome> awaitNews() override {
        if (session_.hasFront()) return std::nullopt;
        for (takeMessages(); !hasNews(); takeMessages()) {
            const auto [stop, outcome] = session_.runBeside(std::nullopt);
            if (!outcome.finished()) return outcome;
            if (stop != Stop::Deadlock) continue;
            write(Stream::Error, "deadlock: every process waits, and nothing can wake any\n");
            return Outcome{Outcome::Kind::Interrupted, kExitInterrupted};
        }
        return Outcome{};
    }

    void write(Stream stream, std::string_view text) override {
        if (stream == Stream::Error) return vm_.output.writeError(text);
        vm_.output.write(text);
        vm_.output.flush();
    }

    Outcome sendTo(Value receiver, LibraryName selector, Value argument) {
        return session_.runMain(session_.makeMain(selector, std::array{receiver, argument}));
    }

    Session& session_;
    Vm& vm_;
    std::shared_ptr<OwnChannel> channel_;
    std::shared_ptr<attach::AttachedShell> tasks_;
};

}  // namespace

Outcome outcomeOfTask(std::int64_t status) {
    if (status == kExitInterrupted) return {Outcome::Kind::Interrupted, kExitInterrupted};
    return status == 0 ? Outcome{} : Outcome{Outcome::Kind::Failed, kExitFailure};
}

Outcome runLocalShell(Session& session) {
    return LocalShell(session, "shell").run("Spyglass Smalltalk.", "st> ");
}

Outcome runDebugged(Session& session, std::string role, const std::function<Outcome()>& work) {
    return LocalShell(session, std::move(role)).debugDuring(work);
}

}  // namespace spyglass
