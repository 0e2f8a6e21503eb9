package matchtest

import "encoding/binary"

// GLB returns the file that holds a glTF scene and its one buffer.
func GLB(scene string, buffer []byte) []byte {
	file := []byte("glTF\x02\x00\x00\x00....")
	for _, chunk := range [][2]string{{"JSON", scene}, {"BIN\x00", string(buffer)}} {
		data := chunk[1] + "   "[:-len(chunk[1])&3] // to a multiple of four bytes
		file = append(binary.LittleEndian.AppendUint32(file, uint32(len(data))), chunk[0]+data...)
	}
	binary.LittleEndian.PutUint32(file[8:], uint32(len(file)))
	return file
}
