{
  "variables": {"openmp%": "<!(node has-openmp.js)"},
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
        "engine/stream_evaluator.cpp",
        "engine/trial_range.cpp",
        "go/board.cpp",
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
        "solver/arena.cpp",
        "solver/benson.cpp",
        "solver/capture_goal.cpp",
        "solver/link_goal.cpp",
        "solver/root.cpp",
        "solver/route.cpp",
        "solver/score_goal.cpp",
        "solver/searcher.cpp",
        "solver/solver.cpp",
        "trial/ladder.cpp",
        "trial/move_search.cpp",
        "trial/priors.cpp",
        "trial/searched_game.cpp",
        "trial/shapes.cpp",
      ],
      "include_dirs": [".", "<!(node -p \"path.dirname(require.resolve('node-addon-api'))\")"],
      # The last turns any C++ exception into a JavaScript one, so none can end the process.
      "defines": ["NAPI_VERSION=8", "NODE_ADDON_API_CPP_EXCEPTIONS", "NODE_ADDON_API_CPP_EXCEPTIONS_ALL"],
      # Everywhere: no fused multiply-add, which would make the search's results differ between machines.
      "conditions": [
        ["OS == 'linux'", {
          "cflags_cc!": ["-fno-exceptions", "-std=gnu++17"],
          "cflags!": ["-fno-omit-frame-pointer"],
          "cflags_cc": ["-std=c++20", "-ffp-contract=off", "-fno-math-errno", "-fvisibility=hidden"],
          "libraries": ["-ldl"],
          # OpenMP's idle threads may outlive Node's wish to unload the addon. A packaged app keeps
          # its OpenMP runtime beside the addon.
          "ldflags": ["-Wl,-z,nodelete", "-Wl,-rpath,'$$ORIGIN'"],
          "conditions": [["openmp == 1", {"cflags_cc": ["-fopenmp"], "ldflags": ["-fopenmp"]}]],
        }],
        # The settings for macOS and Windows have never been run.
        ["OS == 'mac'", {
          "xcode_settings": {
            "CLANG_CXX_LANGUAGE_STANDARD": "c++20",
            "GCC_ENABLE_CPP_EXCEPTIONS": "YES",
            "GCC_SYMBOLS_PRIVATE_EXTERN": "YES",
            "MACOSX_DEPLOYMENT_TARGET": "13.3",
            "OTHER_CPLUSPLUSFLAGS": ["-ffp-contract=off", "-fno-math-errno"],
          },
          "conditions": [["openmp == 1", {
            "xcode_settings": {
              "OTHER_CPLUSPLUSFLAGS": ["-Xpreprocessor", "-fopenmp"],
              "OTHER_LDFLAGS": ["-lomp"],
            },
          }]],
        }],
        # The kernels use vector extensions, which clang-cl has and MSVC lacks.
        ["OS == 'win'", {
          "msbuild_toolset": "ClangCL",
          "defines": ["NOMINMAX", "_HAS_EXCEPTIONS=1"],
          "defines!": ["_HAS_EXCEPTIONS=0"],
          "msvs_settings": {
            "VCCLCompilerTool": {
              "ExceptionHandling": 1,
              "AdditionalOptions": ["/std:c++20", "/clang:-ffp-contract=off"],
            },
          },
          "conditions": [["openmp == 1", {
            "msvs_settings": {"VCCLCompilerTool": {"AdditionalOptions": ["/openmp"]}},
            "libraries": ["libomp.lib"],
          }]],
        }],
      ],
    }
  ]
}
