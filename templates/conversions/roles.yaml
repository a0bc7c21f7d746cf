# For figures with no card. Every conversion knows Role and Station, so this one needs nothing else.
kind: conversion
name: Roles
