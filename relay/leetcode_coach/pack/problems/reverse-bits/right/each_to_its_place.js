var reverseBits = function (n) {
  let result = 0;
  for (let place = 0; place < 32; place++) {
    result |= ((n >>> place) & 1) << (31 - place);
  }
  return result;
};
