cmake_minimum_required(VERSION 3.13)
project(program C)
add_executable(program main.c larger.c)
