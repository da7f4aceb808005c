// The VM's end of `spyglass attach`: one process, which does the client's tasks in turn. It is the
// other half of stdlib/shell/AttachedShell.st, and belongs to the VM's thread.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/inspect/attach/outbox.h"
#include "vm/scheduler/scheduler.h"

namespace spyglass {
class Vm;
}

namespace spyglass::attach {

class AttachedShell final : public Console, public std::enable_shared_from_this<AttachedShell> {
public:
    AttachedShell(Vm& vm, std::shared_ptr<Outbox> outbox) : vm_(vm), outbox_(std::move(outbox)) {}

    /// Starts the process too, if the last one has ended.
    void begin(std::string task);

    /// The first time, the task's process unwinds. The second time, it just ends.
    void interrupt();

    /// The client has gone. A task that it left unfinished is terminated.
    void close();

    /// For the process: the last task is done. Answers the next as a selector and an argument, or
    /// nil if there will be none. Otherwise the process waits, and then asks again.
    Value takeTaskAfter(std::string_view answer);

private:
    void print(Stream stream, std::string_view bytes) override;
    void noteExit(const Process& process) override;
    void finish(int status, std::string_view answer = {});
    void reportLoss();

    Vm& vm_;
    std::shared_ptr<Outbox> outbox_;
    Process* process_ = nullptr;
    WaitId waiting_;
    std::optional<std::string> task_;  ///< Until the process takes it.
    std::size_t lostBytes_ = 0;
    bool isBusy_ = false;
    bool isInterrupted_ = false;
    bool isClosed_ = false;
};

}  // namespace spyglass::attach
