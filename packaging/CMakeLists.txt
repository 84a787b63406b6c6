# What makes the programs at home on each system. The scripts beside this file turn an installation into packages.
if(WIN32)
    include(windows/Resources.cmake)
    fangkuai_add_windows_resources(fangkuai "Fangkuai")
    fangkuai_add_windows_resources(fangkuai-cli "Fangkuai command line")
    fangkuai_add_windows_resources(fangkuai-tbp "Fangkuai bot")
elseif(NOT APPLE)
    include(linux/Install.cmake)
endif()
