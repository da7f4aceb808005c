#include "runtime/io/shared_file.h"

#include "vm/vm.h"

namespace spyglass::io {
namespace {

constexpr std::size_t kMostGathered = std::size_t{256} << 10;

/// An extension of the Vm.
struct Closings {
    explicit Closings(Vm& vm) : waiters(vm.scheduler) {}

    Waiters waiters;
    std::size_t count = 0;
};

}  // namespace

bool isAlone(Vm& vm) {
    return vm.scheduler.processes().livingCount() <= 1;
}

SharedFile::SharedFile(Vm& vm, std::unique_ptr<OpenFile> file)
    : vm_(vm),
      workers_(vm.extension<Workers>().weak_from_this()),
      reader_(dynamic_cast<FileReader*>(file.get())),
      writer_(dynamic_cast<FileWriter*>(file.get())),
      state_(std::make_shared<State>(vm.scheduler)) {
    state_->file = std::move(file);
}

/// A collection must not wait for the disk. The end of the VM waits for all but a read.
SharedFile::~SharedFile() {
    const auto workers = workers_.lock();
    if (isLent() && !isWriter()) return;
    const bool isBrief = !isLent() && (isWriter() ? !writer_->isOpen() : reader_->closesAtOnce());
    if (workers == nullptr || isBrief || vm_.clock.isVirtual() || (!isLent() && isAlone(vm_))) {
        finish(*state_);
        return;
    }
    try {
        auto& closings = vm_.extension<Closings>();
        workers->start(
            WorkKind::Changes, [state = state_](const std::stop_token&) { finish(*state); },
            [&closings] {
                if (--closings.count == 0) closings.waiters.wakeAll();
            });
        closings.count += 1;
    } catch (const std::bad_alloc&) {
        finish(*state_);
    }
}

void SharedFile::finish(State& state) {
    const std::lock_guard lock(state.inUse);
    if (!state.gathered.empty()) static_cast<FileWriter&>(*state.file).add(state.gathered);
    state.file.reset();
}

void SharedFile::awaitClosing(Vm& vm) {
    auto& closings = vm.extension<Closings>();
    if (closings.count > 0) closings.waiters.addCurrent({"close", -1}, std::nullopt);
}

void SharedFile::await() {
    state_->isWanted = true;
    state_->waiters.addCurrent({"file", -1}, std::nullopt);
}

FileWriter* SharedFile::writer() {
    if (writer_ != nullptr && !state_->gathered.empty()) {
        writer_->add(state_->gathered);
        state_->gathered.clear();
    }
    return writer_;
}

OpenFile& SharedFile::file() {
    state_->isWanted = false;
    writer();
    return *state_->file;
}

SharedFile::Loan SharedFile::lend(std::function<std::int64_t(OpenFile&)> action,
                                  WorkKind kindIfRegular) {
    Loan loan{file().isRegular() ? kindIfRegular : WorkKind::Waits,
              [state = state_, action = std::move(action)] {
                  const std::lock_guard lock(state->inUse);
                  return state->file == nullptr ? 0 : action(*state->file);
              },
              [state = state_] {
                  state->isLent = false;
                  state->waiters.wakeAll();
              }};
    state_->isLent = true;
    return loan;
}

bool SharedFile::gather(std::string_view bytes) {
    if (isLent()) {
        if (isClosing || state_->gathered.size() >= kMostGathered) return false;
        state_->gathered += bytes;
        return true;
    }
    if (!writer_->isOpen() || writer_->hasRefused()) return false;
    if (state_->isWanted && writer_->bufferedBytes() >= kMostGathered) return false;
    writer()->add(bytes);
    // A busy writer must not keep the file from a process that waits to flush it.
    if (writer_->isFull() && !state_->isWanted) drain();
    return true;
}

void SharedFile::drain() {
    if (isAlone(vm_) || vm_.clock.isVirtual()) {
        writer_->tryToDrain();
        return;
    }
    Loan loan =
        lend([writer = writer_](OpenFile&) { return writer->tryToDrain(); }, WorkKind::Changes);
    try {
        vm_.extension<Workers>().start(
            loan.kind, [work = loan.work](const std::stop_token&) { work(); }, loan.whenOver);
    } catch (const std::bad_alloc&) {
        loan.work();
        loan.whenOver();
    }
}

}  // namespace spyglass::io
