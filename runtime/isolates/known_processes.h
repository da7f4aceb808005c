#pragma once

#include <unordered_map>

#include "vm/vm.h"

namespace spyglass::isolates {

/// The processes that have crossed to or from this isolate, so that each pid has one object here.
/// It holds them weakly.
class KnownProcesses {
public:
    explicit KnownProcesses(Vm& vm) : vm_(vm) {}

    /// Nil if there is none.
    Value at(Pid pid);

    void add(Pid pid, Value process);

    /// Makes a RemoteProcess if there is none, or for a pid of this isolate, a Process that has
    /// ended.
    Value objectFor(Pid pid, std::string_view label);

private:
    void makeRoom();

    Vm& vm_;
    Root table_;
    std::unordered_map<Pid, std::size_t> places_;
    std::size_t usedCount_ = 0;
};

}  // namespace spyglass::isolates
