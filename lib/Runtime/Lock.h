//===- Lock.h - A scoped lock without the C++ library -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RUNTIME_LOCK_H
#define NORMFUSE_LIB_RUNTIME_LOCK_H

#include <pthread.h>

namespace normfuse::runtime {

/// std::mutex would make every compiled library depend on libstdc++.
class Lock {
public:
  explicit Lock(pthread_mutex_t &mutex) : mutex(mutex) {
    pthread_mutex_lock(&mutex);
  }
  Lock(const Lock &) = delete;
  Lock &operator=(const Lock &) = delete;
  ~Lock() { pthread_mutex_unlock(&mutex); }

private:
  pthread_mutex_t &mutex;
};

} // namespace normfuse::runtime

#endif // NORMFUSE_LIB_RUNTIME_LOCK_H
