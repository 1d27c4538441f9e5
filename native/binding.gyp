{
  "targets": [
    {
      "target_name": "yomi",
      "sources": ["<!@(node library.js units addon)"],
      # Relative, since gyp doesn't quote a path with a space in it.
      "include_dirs": [".", "../node_modules/node-addon-api"],
      # The last turns any C++ exception into a JavaScript one, so none can end the process.
      "defines": ["NAPI_VERSION=8", "NODE_ADDON_API_CPP_EXCEPTIONS", "NODE_ADDON_API_CPP_EXCEPTIONS_ALL"],
      "conditions": [
        ["OS == 'linux'", {
          "variables": {"openmp%": "<!(node has-openmp.js)"},
          "cflags_cc!": ["-fno-exceptions", "-std=gnu++17"],
          "cflags!": ["-fno-omit-frame-pointer"],
          "cflags_cc": ["<!@(node library.js flags)", "-fvisibility=hidden"],
          "libraries": ["-ldl"],
          # OpenMP's idle threads may outlive Node's wish to unload the addon. A packaged app keeps
          # its OpenMP runtime beside the addon.
          "ldflags": ["-Wl,-z,nodelete", "-Wl,-rpath,'$$ORIGIN'"],
          "conditions": [["openmp == 1", {"cflags_cc": ["-fopenmp"], "ldflags": ["-fopenmp"]}]],
        }],
        # The settings for macOS and Windows have never been run. Neither system has an OpenMP
        # runtime to count on, so threads of our own serve there.
        ["OS == 'mac'", {
          "xcode_settings": {
            "CLANG_CXX_LANGUAGE_STANDARD": "c++20",
            "GCC_ENABLE_CPP_EXCEPTIONS": "YES",
            "GCC_SYMBOLS_PRIVATE_EXTERN": "YES",
            "MACOSX_DEPLOYMENT_TARGET": "13.3",
            "OTHER_CPLUSPLUSFLAGS": ["<!@(node library.js flags)"],
          },
        }],
        # The kernels use vector extensions, which clang-cl has and MSVC lacks.
        ["OS == 'win'", {
          "msbuild_toolset": "ClangCL",
          "defines": ["NOMINMAX", "_HAS_EXCEPTIONS=1"],
          "defines!": ["_HAS_EXCEPTIONS=0"],
          "msvs_settings": {
            "VCCLCompilerTool": {
              "ExceptionHandling": 1,
              "AdditionalOptions": ["/std:c++20", "<!@(node library.js flags /clang:)"],
            },
          },
        }],
      ],
    }
  ]
}
