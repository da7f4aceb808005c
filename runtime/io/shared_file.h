// An open file that a VM's processes share with its worker threads.
//
// The file is lent to one job at a time, and the VM's thread leaves it alone until that is over.
// Meanwhile small writes gather here, so a writer waits only if the disk has fallen far behind.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "runtime/io/file_writer.h"
#include "runtime/io/waiters.h"
#include "runtime/io/workers.h"
#include "vm/object/views.h"

namespace spyglass::io {

/// With no other process to hold up, a call that is usually brief is not worth a worker thread.
bool isAlone(Vm& vm);

class SharedFile final : public Resource {
public:
    SharedFile(Vm& vm, std::unique_ptr<OpenFile> file);
    ~SharedFile() override;

    /// A job has it. Nothing below but await(), the gathering of bytes and isWriter() may be used.
    [[nodiscard]] bool isLent() const { return state_->isLent; }

    /// Blocks the current process in its primitive until the file is back.
    void await();

    [[nodiscard]] bool isWriter() const { return writer_ != nullptr; }

    /// Either may be null. The writer has all the bytes that were gathered.
    [[nodiscard]] FileReader* reader() const { return reader_; }
    FileWriter* writer();
    OpenFile& file();

    struct Loan {
        WorkKind kind;
        std::function<std::int64_t()> work;
        std::function<void()> whenOver;
    };

    /// The caller must start the job, or else call whenOver.
    Loan lend(std::function<std::int64_t(OpenFile&)> action, WorkKind kindIfRegular);

    /// Takes the bytes, unless too many have gathered or the file has refused some.
    bool gather(std::string_view bytes);

    /// While a process writes in pieces, others must not come between.
    bool isReserved = false;

    /// A job is closing it, so whatever were gathered would be lost.
    bool isClosing = false;

    /// Blocks the current process while files that nobody closed are being closed.
    static void awaitClosing(Vm& vm);

private:
    /// What a job needs, which may outlast the guest's handle.
    struct State {
        explicit State(Scheduler& scheduler) : waiters(scheduler) {}

        std::unique_ptr<OpenFile> file;
        std::mutex inUse;  ///< Held by the job, for the sake of a VM that ends in the middle of it.
        std::string gathered;
        Waiters waiters;
        bool isLent = false;
        bool isWanted = false;  ///< Somebody has waited for it, and has yet to have it.
    };

    static void finish(State& state);
    void drain();

    Vm& vm_;
    std::weak_ptr<Workers> workers_;  ///< They go before the heap does.
    FileReader* reader_;
    FileWriter* writer_;
    std::shared_ptr<State> state_;
};

}  // namespace spyglass::io
