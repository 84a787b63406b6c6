foreach(name CourseTest OpenerTest)
    fangkuai_add_test(${name} LINKS fangkuai_course)
endforeach()
