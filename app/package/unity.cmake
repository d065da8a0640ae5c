# Installs the Unity package, with the target stagesmith_c as its native library.
#
# Unity cannot write to an installed package, and ignores a file there that has no .meta file. A GUID is the hash of
# the file's path in the package, so scenes keep their references from one release to the next. Renaming a component's
# file breaks them.
set(unity_source ${CMAKE_CURRENT_LIST_DIR}/../engines/unity)
set(unity_folder ${CMAKE_INSTALL_DATADIR}/stagesmith/unity)

# stagesmith_unity_meta(PATH SETTINGS): installs the .meta file of a file or a folder of the package.
function(stagesmith_unity_meta path settings)
  string(MD5 guid "com.stagesmith.levels/${path}")
  set(meta ${CMAKE_CURRENT_BINARY_DIR}/unity/${path}.meta)
  file(CONFIGURE OUTPUT ${meta} CONTENT "fileFormatVersion: 2\nguid: ${guid}\n${settings}\n" NEWLINE_STYLE UNIX)
  get_filename_component(folder ${unity_folder}/${path} DIRECTORY)
  install(FILES ${meta} DESTINATION ${folder})
endfunction()

# stagesmith_unity_files(PATTERN IMPORTER): installs the package's source files that match, with their .meta files.
function(stagesmith_unity_files pattern importer)
  file(GLOB paths CONFIGURE_DEPENDS RELATIVE ${unity_source} ${unity_source}/${pattern})
  foreach(path IN LISTS paths)
    get_filename_component(folder ${unity_folder}/${path} DIRECTORY)
    install(FILES ${unity_source}/${path} DESTINATION ${folder})
    stagesmith_unity_meta(${path} "${importer}:\n  externalObjects: {}")
  endforeach()
endfunction()

# Installs the library as a real file, under the name that DllImport looks for, and enables it for its own platform.
function(stagesmith_unity_library)
  if(WIN32)
    set(name stagesmith_c.dll)
    set(editor_os Windows)
    set(player Win64)
  elseif(APPLE)
    set(name libstagesmith_c.dylib)
    set(editor_os OSX)
    set(player OSXUniversal)
    set(strip_options -x)
  else()
    set(name libstagesmith_c.so)
    set(editor_os Linux)
    set(player Linux64)
  endif()
  set(cpu x86_64)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
    set(cpu ARM64)
  endif()
  install(FILES $<TARGET_FILE:stagesmith_c> DESTINATION ${unity_folder}/Plugins RENAME ${name})
  if(CMAKE_STRIP AND NOT MSVC)
    # CMake strips only what install(TARGETS) installs.
    set(installed ${unity_folder}/Plugins/${name})
    if(NOT IS_ABSOLUTE ${installed})
      set(installed "\${CMAKE_INSTALL_PREFIX}/${installed}")
    endif()
    install(CODE "if(CMAKE_INSTALL_DO_STRIP)
      execute_process(COMMAND \"${CMAKE_STRIP}\" ${strip_options} \"\$ENV{DESTDIR}${installed}\"
                      COMMAND_ERROR_IS_FATAL ANY)
    endif()")
  endif()
  stagesmith_unity_meta(Plugins/${name} "PluginImporter:
  externalObjects: {}
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: ${cpu}
        DefaultValueInitialized: true
        OS: ${editor_os}
  - first:
      Standalone: ${player}
    second:
      enabled: 1
      settings:
        CPU: ${cpu}")
endfunction()

stagesmith_unity_files(package.json PackageManifestImporter)
stagesmith_unity_files(Runtime/*.asmdef AssemblyDefinitionImporter)
stagesmith_unity_files(Runtime/*.cs MonoImporter)
stagesmith_unity_library()
foreach(folder IN ITEMS Runtime Plugins)
  stagesmith_unity_meta(${folder} "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}")
endforeach()
