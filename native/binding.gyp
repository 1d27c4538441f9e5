{
  "targets": [
    {
      "target_name": "yomi",
      "sources": [
        "addon/addon.cpp",
        "addon/arguments.cpp",
        "addon/engine_thread.cpp",
        "addon/results.cpp",
        "device/accelerator.cpp",
        "device/cpu_stream.cpp",
        "device/library.cpp",
        "engine/analysis_batch.cpp",
        "engine/analyst.cpp",
        "engine/go_game.cpp",
        "engine/network_evaluator.cpp",
        "engine/playout_evaluator.cpp",
        "engine/priors.cpp",
        "engine/searched_game.cpp",
        "engine/stream_evaluator.cpp",
        "engine/trial_range.cpp",
        "go/board.cpp",
        "go/ladder.cpp",
        "go/shapes.cpp",
        "network/features.cpp",
        "network/opinion.cpp",
        "network/tower.cpp",
        "network/tower_avx2.cpp",
        "network/tower_avx512.cpp",
        "network/weights.cpp",
        "parallel/threads.cpp",
        "playout/kernel.cpp",
        "playout/kernel_avx2.cpp",
        "playout/kernel_avx512.cpp",
        "playout/kernel_portable.cpp",
      ],
      "include_dirs": [".", "<!(node -p \"path.dirname(require.resolve('node-addon-api'))\")"],
      # The last turns any C++ exception into a JavaScript one, so none can end the process.
      "defines": ["NAPI_VERSION=8", "NODE_ADDON_API_CPP_EXCEPTIONS", "NODE_ADDON_API_CPP_EXCEPTIONS_ALL"],
      "cflags_cc!": ["-fno-exceptions", "-std=gnu++17"],
      "cflags!": ["-fno-omit-frame-pointer"],
      # Fused multiply-add would make the search's results differ between machines.
      "cflags_cc": ["-std=c++20", "-fopenmp", "-ffp-contract=off", "-fno-math-errno", "-fvisibility=hidden"],
      "libraries": ["-ldl"],
      # OpenMP's idle threads may outlive Node's wish to unload the addon.
      "ldflags": ["-fopenmp", "-Wl,-z,nodelete"],
    }
  ]
}
