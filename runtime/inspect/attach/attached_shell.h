// The VM's end of a shell or a debugger: one process, which does the front's tasks in turn. It is
// the other half of stdlib/shell/AttachedShell.st, and belongs to the VM's thread.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/inspect/attach/channel.h"
#include "vm/heap/root_set.h"
#include "vm/scheduler/scheduler.h"

namespace spyglass {
class Vm;
}

namespace spyglass::attach {

class AttachedShell final : public Console, public std::enable_shared_from_this<AttachedShell> {
public:
    /// The VM's own front has no process between tasks, which would keep a deadlock from being
    /// seen.
    enum class Front : bool { Own, Remote };

    AttachedShell(Vm& vm, std::shared_ptr<Channel> outbox, Front front)
        : vm_(vm), outbox_(std::move(outbox)), front_(front) {}

    /// Starts the process too, if the last one has ended.
    void begin(std::string task);

    /// The first time, the task's process unwinds. The second time, it just ends.
    void interrupt();

    /// The client has gone. A task that it left unfinished is terminated, and its session closed.
    void close();

    /// For the process: the last task is done. Answers the next as a selector and an argument, or
    /// nil if there will be none. Otherwise the process waits, and then asks again.
    Value takeTaskAfter(std::string_view answer);

    /// The library's ShellSession, or nil before there is one.
    [[nodiscard]] Value session() const { return session_ == nullptr ? Value::nil() : *session_; }
    void keepSession(Value session);

    /// For any process, at any time.
    void tell(std::string_view news) { outbox_->sendOrNoteLoss(Kind::Notice, 0, news); }

private:
    void print(Stream stream, std::string_view bytes) override;
    void noteExit(const Process& process) override;
    void finish(int status, std::string_view answer = {});
    void reportLoss();
    void closeSession();

    Vm& vm_;
    std::shared_ptr<Channel> outbox_;
    Front front_;
    Root session_;
    std::string lastAnswer_;
    Process* process_ = nullptr;
    WaitId waiting_;
    std::optional<std::string> task_;  ///< Until the process takes it.
    std::size_t lostBytes_ = 0;
    bool isBusy_ = false;
    bool isInterrupted_ = false;
    bool isClosed_ = false;
};

}  // namespace spyglass::attach
